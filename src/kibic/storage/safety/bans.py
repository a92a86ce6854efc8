"""The players whom the operator has banned from playing."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, exists, insert, or_, select

from kibic.storage.database import now_in
from kibic.storage.players.belonging import move_rows
from kibic.storage.safety.schema import bans
from kibic.storage.schema import sitters


class Ban(NamedTuple):
    """`id` and `name` are the player's when they were banned. `until` is None for good."""

    id: str
    name: str
    note: str
    at: float
    until: float | None


_BAN = select(*(bans.c[field] for field in Ban._fields))
_BANNED = select(bans.c.player).where(or_(bans.c.until.is_(None), bans.c.until > bindparam("now")))
_BANNED_AMONG = _BANNED.where(bans.c.player.in_(bindparam("among", expanding=True)))


def is_banned(connection: Connection, player: str) -> bool:
    """Whether a ban is in force on the player with this key."""
    return bool(connection.scalar(select(banned(connection, player))))


def banned(connection: Connection, player: ColumnElement[str] | str) -> ColumnElement[bool]:
    """The same as a condition for a query, in which `player` may be a column of keys."""
    return exists().where(bans.c.player == player, _in_force(connection))


def banned_players(connection: Connection, among: Collection[str] | None = None) -> frozenset[str]:
    """Return the keys of all the banned players, or of those `among` these."""
    query = _BANNED if among is None else _BANNED_AMONG
    return frozenset(connection.scalars(query, {"now": now_in(connection), "among": list(among or ())}))


def tables_of_banned(connection: Connection) -> list[str]:
    """Return the ids of the unfinished tables at which a banned player still has a seat."""
    players = select(bans.c.player).where(_in_force(connection))
    return list(connection.scalars(select(sitters.c.table_id).where(sitters.c.browser.in_(players))))


def ban_of(connection: Connection, player: str) -> Ban | None:
    """Return the ban in force on the player with this key, if there is one."""
    row = connection.execute(_BAN.where(bans.c.player == player, _in_force(connection))).first()
    return None if row is None else Ban(*row)


def bans_in_force(connection: Connection) -> list[Ban]:
    """Return every ban that holds, the oldest first."""
    return [Ban(*row) for row in connection.execute(_BAN.where(_in_force(connection)).order_by(bans.c.at))]


def add_ban(connection: Connection, player: str, ban: Ban) -> None:
    """Ban the player with this key, in place of any earlier ban."""
    connection.execute(delete(bans).where(bans.c.player == player))
    connection.execute(insert(bans), {"player": player, **ban._asdict()})


def lift_ban(connection: Connection, ban_id: str) -> Ban | None:
    """End the ban with this id, and return it. None if there is none in force."""
    row = connection.execute(_BAN.where(bans.c.id == ban_id, _in_force(connection))).first()
    connection.execute(delete(bans).where(bans.c.id == ban_id))
    return None if row is None else Ban(*row)


def merge_bans(connection: Connection, former: str, key: str) -> None:
    """Leave `key` with whichever of the two players' bans lasts longer."""
    both = bans.c.player.in_((former, key))
    longest_first = select(bans.c.player).where(both).order_by(bans.c.until.desc().nulls_first())
    connection.execute(delete(bans).where(both, bans.c.player != connection.scalar(longest_first.limit(1))))
    move_rows(connection, bans.c.player, former, key)


def drop_ended_bans(connection: Connection) -> None:
    """Delete the bans whose time is up."""
    connection.execute(delete(bans).where(~_in_force(connection)))


def _in_force(connection: Connection) -> ColumnElement[bool]:
    return or_(bans.c.until.is_(None), bans.c.until > now_in(connection))
