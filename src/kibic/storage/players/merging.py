"""Two players becoming one. The one whose secret was used stays, and the `former` is no more."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, exists, insert, select, update

from kibic.storage.players import secrets
from kibic.storage.players.belonging import move_rows
from kibic.storage.players.devices import note_use, owner_of
from kibic.storage.players.inventory import BELONGINGS
from kibic.storage.players.profiles import ensure_player, lock_players
from kibic.storage.players.schema import merges, players


class Merge(NamedTuple):
    """`device` asked for it."""

    former: str
    player: str
    device: str


class Stale(Exception):
    """The secret does not work, or the device changed hands meanwhile."""


class StillMerging(Exception):
    """Tables are still being given to the device's player, and would be left behind with that key."""


def claim(connection: Connection, text: str, device: str, former: str, label: str) -> Merge:
    """Merge the device's player, `former`, into the one whose secret `text` is.

    Unless they are the same, the merge stays among `unfinished_merges` until `finish`.
    Raises `Stale` or `StillMerging`.
    """
    secret = secrets.find_secret(connection, text)
    if secret is None:
        raise Stale
    ensure_player(connection, former, label=label)
    merge = Merge(former, secret.player, device)
    lock_players(connection, [former, merge.player])
    # Whoever held the lock before may have used the link, or merged these two the other way round.
    if secrets.find_secret(connection, text) != secret or owner_of(connection, device).key != former:
        raise Stale
    secrets.spend(connection, secret)
    if former != merge.player:
        if connection.scalar(select(exists().where(merges.c.player == former))):
            raise StillMerging
        _merge_profiles(connection, former, merge.player)
        _merge_belongings(connection, former, merge.player)
        connection.execute(insert(merges), merge._asdict())
    note_use(connection, device, merge.player, label)
    return merge


def unfinished_merges(connection: Connection) -> list[Merge]:
    """Return the merges of which some table may not know yet."""
    return [Merge(*row) for row in connection.execute(select(*(merges.c[name] for name in Merge._fields)))]


def finish(connection: Connection, merge: Merge) -> None:
    """Once the tables know, move what they stored under the former key in the meantime."""
    done = delete(merges).where(merges.c.former == merge.former, merges.c.player == merge.player)
    if connection.execute(done).rowcount:
        _merge_belongings(connection, merge.former, merge.player)


def _merge_profiles(connection: Connection, former: str, key: str) -> None:
    old, kept = (connection.execute(select(players).filter_by(key=one)).one() for one in (former, key))
    best = {"name": kept.name or old.name, "face": kept.face or old.face}
    connection.execute(
        update(players).filter_by(key=key), {**best, "created": min(kept.created, old.created)}
    )
    connection.execute(delete(players).filter_by(key=former))


def _merge_belongings(connection: Connection, former: str, key: str) -> None:
    for belonging in BELONGINGS:
        if belonging.merge is None:
            move_rows(connection, belonging.column, former, key)
        else:
            belonging.merge(connection, former, key)
