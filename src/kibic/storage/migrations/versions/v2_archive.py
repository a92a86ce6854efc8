"""Uploaded records, and reviews."""

from alembic import op
from sqlalchemy import Column, Double, Integer, LargeBinary, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "uploads",
        Column("id", Text, primary_key=True),
        Column("browser", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("players", Integer, nullable=False),
        Column("record", LargeBinary, nullable=False),
        Column("uploaded", Double, nullable=False),
    )
    op.create_index("uploads_by_browser", "uploads", ["browser"])
    op.create_index("uploads_by_age", "uploads", ["uploaded"])
    op.create_table(
        "reviews",
        Column("match_id", Text, primary_key=True),
        Column("seat", Integer, primary_key=True, autoincrement=False),
        Column("worker", Text, nullable=False),
        Column("touched", Double, nullable=False),
        Column("progress", Double, nullable=False),
        Column("result", Text),
    )
