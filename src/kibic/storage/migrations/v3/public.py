"""Quick play and listed tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Integer, Text


def upgrade() -> None:
    op.create_table(
        "openings",
        Column("table_id", Text, primary_key=True),
        Column("queue", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("free", Integer, nullable=False),
        Column("summary", Text, nullable=False),
        Column("members", Text, nullable=False),
        Column("removed", Text, nullable=False),
        Column("seen", Double, nullable=False),
    )
    op.create_index("openings_by_queue", "openings", ["queue", "seen"])
    op.create_table(
        "bookings",
        Column("player", Text, primary_key=True),
        Column("queue", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("confirmed", Boolean, nullable=False),
        Column("version", Integer, nullable=False),
    )
    op.create_index("bookings_by_table", "bookings", ["table_id"])
