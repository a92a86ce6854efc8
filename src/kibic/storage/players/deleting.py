"""Dropping a device, and deleting a player."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from kibic.storage.database import now_in
from kibic.storage.players.devices import disown, fingerprints_of
from kibic.storage.players.inventory import BELONGINGS
from kibic.storage.players.profiles import lock_players
from kibic.storage.players.schema import devices, players, revocations


class Revocation(NamedTuple):
    """A dropped device, and the key of the player whose table tokens it may have kept."""

    device: str
    player: str


def drop_device(connection: Connection, key: str, device: str) -> Revocation:
    """Take a device from its player, with the rows that are tied to it.

    What it returns stays among `unfinished_revocations` until `finish`.
    """
    for belonging in BELONGINGS:
        if belonging.device is not None:
            tied = belonging.column == key, belonging.device == device
            connection.execute(delete(belonging.column.table).where(*tied))
    disown(connection, (devices.c.device == device) & (devices.c.player == key))
    revocation = Revocation(device, key)
    connection.execute(insert(revocations), revocation._asdict())
    return revocation


def unfinished_revocations(connection: Connection) -> list[Revocation]:
    """Return the dropped devices of which some table may not know yet."""
    query = select(revocations.c.device, revocations.c.player)
    return [Revocation(*row) for row in connection.execute(query)]


def finish(connection: Connection, revocation: Revocation) -> None:
    """Note that the tables know. If the player has been merged meanwhile, it stays, under the new key."""
    connection.execute(delete(revocations).filter_by(**revocation._asdict()))


def delete_player(connection: Connection, key: str, asking: str | None) -> list[str]:
    """Delete a player with their belongings, and return the devices that were theirs.

    The device that is `asking` keeps the bare key, so that a ban or a host's removal still holds for it.
    The others are dropped. If none is asking, none is dropped, since that erases its browser's storage.
    """
    lock_players(connection, [key])
    own = fingerprints_of(connection, key)
    for belonging in BELONGINGS:
        if belonging.delete is None:
            connection.execute(delete(belonging.column.table).where(belonging.column == key))
        else:
            belonging.delete(connection, key)
    connection.execute(delete(players).where(players.c.key == key))
    if asking is None:
        connection.execute(delete(devices).filter_by(player=key))
        return own
    disown(connection, (devices.c.player == key) & (devices.c.device != asking))
    now = now_in(connection)
    connection.execute(update(devices).filter_by(player=key).values(label="", added=now, seen=now))
    connection.execute(delete(devices).filter_by(player=key, device=key))
    return own
