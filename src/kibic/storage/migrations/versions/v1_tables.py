"""Card tables, their logs, and finished matches."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "log",
        Column("table_id", Text, primary_key=True),
        Column("sequence", Integer, primary_key=True, autoincrement=False),
        Column("kind", Text, nullable=False),
        Column("data", Text, nullable=False),
        Column("at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("base", Integer, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_index("tables_by_age", "tables", ["updated"])
    op.create_table(
        "sitters",
        Column("table_id", Text, primary_key=True),
        Column("browser", Text, primary_key=True),
    )
    op.create_index("sitters_by_browser", "sitters", ["browser"])
    op.create_table(
        "matches",
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("players", Integer, nullable=False),
        Column("rules", Text, nullable=False),
        Column("seed", Text, nullable=False),
        Column("start", Text),
        Column("moves", Text, nullable=False),
        Column("started", Double, nullable=False),
        Column("finished", Double, nullable=False),
    )
    op.create_table(
        "match_seats",
        Column("match_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("chair", Integer, nullable=False),
        Column("kind", Text, nullable=False),
        Column("name", Text),
        Column("level", Text),
        Column("browser", Text),
        Column("won", Boolean, nullable=False),
    )
    op.create_index("match_seats_by_browser", "match_seats", ["browser"])
