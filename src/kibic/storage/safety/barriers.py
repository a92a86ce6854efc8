"""The bans and blocks that hold among some players."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from kibic.storage.safety.bans import banned_players
from kibic.storage.safety.schema import blocks
from kibic.tables.blocking import Barriers


def barriers_among(connection: Connection, players: Collection[str]) -> Barriers:
    """Return the bans of the players with these keys, and the blocks between any two of them."""
    between = select(blocks.c.player, blocks.c.other).where(
        blocks.c.player.in_(players), blocks.c.other.in_(players)
    )
    pairs = frozenset((row.player, row.other) for row in connection.execute(between))
    return Barriers(banned_players(connection, players), pairs)
