"""The players whom the operator has banned from playing with strangers."""

from sqlalchemy import ColumnElement, Connection, exists, or_, select

from kibic.storage.database import now_in
from kibic.storage.safety.schema import bans


def is_banned(connection: Connection, player: str) -> bool:
    """Whether a ban is in force on the player with this key."""
    return bool(connection.scalar(select(banned(connection, player))))


def banned(connection: Connection, player: ColumnElement[str] | str) -> ColumnElement[bool]:
    """The same as a condition for a query, in which `player` may be a column of keys."""
    return exists().where(bans.c.player == player, _in_force(connection))


def _in_force(connection: Connection) -> ColumnElement[bool]:
    return or_(bans.c.until.is_(None), bans.c.until > now_in(connection))
