"""Ratings, and the seats of rated matches."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text


def upgrade() -> None:
    op.create_table(
        "ratings",
        Column("player", Text, primary_key=True),
        Column("game", Text, primary_key=True),
        Column("mean", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("matches", Integer, nullable=False),
        Column("provisional", Boolean, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("owed", Integer, nullable=False),
    )
    op.create_index("ratings_by_rank", "ratings", ["game", "listed", "provisional", "mean"])
    op.create_table(
        "rated_seats",
        Column("match_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("table_id", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("weight", Double, nullable=False),
        Column("alone", Boolean, nullable=False),
        Column("player", Text),
        Column("member", Text),
        Column("mean", Double, nullable=False),
        Column("deviation", Double, nullable=False),
        Column("open", Boolean, nullable=False),
        Column("reason", Text),
        Column("left_in", Integer),
        Column("before", Double),
        Column("after", Double),
        Column("at", Double, nullable=False),
    )
    op.create_index("rated_seats_once", "rated_seats", ["match_id", "player"], unique=True)
    op.create_index("rated_seats_by_player", "rated_seats", ["player", "game", "open", "at"])
    op.create_index("rated_seats_by_age", "rated_seats", ["open", "at"])
