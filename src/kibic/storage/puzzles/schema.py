"""One row for each puzzle that a player has had, kept until the player is deleted."""

from sqlalchemy import Column, Double, Integer, Table, Text

from kibic.storage.schema import metadata

puzzle_results = Table(
    "puzzle_results",
    metadata,
    Column("player", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("outcome", Text, nullable=False),
    Column("times", Integer, nullable=False),
    Column("at", Double, nullable=False),
)
