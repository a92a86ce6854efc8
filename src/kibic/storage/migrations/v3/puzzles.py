"""How players have done at the puzzles."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text


def upgrade() -> None:
    op.create_table(
        "puzzle_results",
        Column("player", Text, primary_key=True),
        Column("puzzle", Text, primary_key=True),
        Column("outcome", Text, nullable=False),
        Column("times", Integer, nullable=False),
        Column("at", Double, nullable=False),
    )
