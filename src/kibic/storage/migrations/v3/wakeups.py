"""The times at which a table needs the server though nobody has it open."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text


def upgrade() -> None:
    op.create_table(
        "wakeups",
        Column("table_id", Text, primary_key=True),
        Column("reason", Text, primary_key=True),
        Column("sequence", Integer, nullable=False),
        Column("due", Double),
        Column("member", Text),
        Column("attempts", Integer, nullable=False),
    )
    op.create_index("wakeups_by_time", "wakeups", ["reason", "due"])
