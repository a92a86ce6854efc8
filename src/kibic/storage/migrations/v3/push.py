"""Subscriptions to turn alerts, and the key that signs them."""

from alembic import op
from sqlalchemy import Column, Double, Text


def upgrade() -> None:
    op.create_table(
        "push_subscriptions",
        Column("device", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("endpoint", Text, nullable=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("site", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_index("push_subscriptions_by_player", "push_subscriptions", ["player"])
    op.create_index("push_subscriptions_by_endpoint", "push_subscriptions", ["endpoint"], unique=True)
    op.create_table(
        "push_keys", Column("name", Text, primary_key=True), Column("private_key", Text, nullable=False)
    )
