"""The bans and blocks that hold among some players."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from kibic.storage.safety.bans import banned_players
from kibic.storage.safety.schema import blocks
from kibic.tables.blocking import Barriers

_PLAYERS = bindparam("players", expanding=True, type_=blocks.c.player.type)
_BETWEEN = select(blocks.c.player, blocks.c.other).where(
    blocks.c.player.in_(_PLAYERS), blocks.c.other.in_(_PLAYERS)
)


def barriers_among(connection: Connection, players: Collection[str]) -> Barriers:
    """Return the bans of the players with these keys, and the blocks between any two of them."""
    rows = connection.execute(_BETWEEN, {"players": list(players)})
    pairs = frozenset((row.player, row.other) for row in rows)
    return Barriers(banned_players(connection, players), pairs)
