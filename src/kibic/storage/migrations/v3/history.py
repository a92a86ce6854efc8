"""Places, seats that changed hands, moves made for someone, what uploads hold, and score pads."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text


def upgrade() -> None:
    op.add_column("matches", Column("played_for", Text))
    op.add_column("match_seats", Column("place", Integer))
    op.add_column("match_seats", Column("points", Integer))
    op.add_column("uploads", Column("summary", Text))
    op.create_table(
        "former_players",
        Column("match_id", Text, primary_key=True),
        Column("sequence", Integer, primary_key=True, autoincrement=False),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("chair", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("name", Text),
        Column("level", Text),
        Column("browser", Text),
        Column("until", Integer, nullable=False),
        Column("reason", Text, nullable=False),
        Column("place", Integer),
        Column("at", Double, nullable=False),
        Column("table_id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("players", Integer, nullable=False),
        Column("practice", Boolean, nullable=False),
        Column("against", Text, nullable=False),
    )
    op.create_index("former_players_by_browser", "former_players", ["browser"])
    op.create_table(
        "scorepads",
        Column("id", Text, primary_key=True),
        Column("browser", Text, nullable=False),
        Column("pad", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_index("scorepads_by_browser", "scorepads", ["browser"], unique=True)
    op.create_index("scorepads_by_age", "scorepads", ["updated"])
