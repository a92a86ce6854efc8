"""The deal of the day."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text


def upgrade() -> None:
    op.add_column("matches", Column("day", Text))
    op.create_table(
        "daily_deals",
        Column("day", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("seed", Text, nullable=False),
        Column("secret", Text, nullable=False),
        Column("ends", Double),
        Column("master", Text),
    )
    op.create_table(
        "daily_tries",
        Column("player", Text, primary_key=True),
        Column("day", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("match_id", Text, nullable=False),
        Column("started", Double, nullable=False),
        Column("finished", Double),
        Column("result", Text),
        Column("score", Integer),
    )
    op.create_index("daily_tries_by_score", "daily_tries", ["day", "game", "score", "finished", "player"])
    op.create_index("daily_tries_by_match", "daily_tries", ["match_id"])
    op.create_table("daily_names", Column("player", Text, primary_key=True))
