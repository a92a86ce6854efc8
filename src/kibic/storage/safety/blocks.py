"""Whom each player has blocked."""

from sqlalchemy import Connection, select

from kibic.storage.safety.schema import blocks


def kept_apart_from(connection: Connection, player: str) -> frozenset[str]:
    """Return the keys of those whom this player has blocked, and of those who have blocked them."""
    blocked = select(blocks.c.other).where(blocks.c.player == player)
    blocking = select(blocks.c.player).where(blocks.c.other == player)
    return frozenset(connection.scalars(blocked.union(blocking)))
