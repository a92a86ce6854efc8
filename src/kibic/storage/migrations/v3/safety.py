"""Blocks, reports, bans, and tables that the operator closed."""

from alembic import op
from sqlalchemy import Column, Double, Text


def upgrade() -> None:
    op.create_table(
        "blocks",
        Column("player", Text, primary_key=True),
        Column("other", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("blocks_by_other", "blocks", ["other"])
    op.create_table(
        "reports",
        Column("id", Text, primary_key=True),
        Column("player", Text),
        Column("accused", Text),
        Column("table_id", Text),
        Column("name", Text, nullable=False),
        Column("line", Text),
        Column("context", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("handled", Double),
    )
    op.create_index("reports_by_player", "reports", ["player"])
    op.create_index("reports_by_accused", "reports", ["accused"])
    op.create_index("reports_by_age", "reports", ["at"])
    op.create_table(
        "bans",
        Column("player", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("note", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("until", Double),
    )
    op.create_table(
        "closures",
        Column("table_id", Text, primary_key=True),
        Column("at", Double, nullable=False),
    )
