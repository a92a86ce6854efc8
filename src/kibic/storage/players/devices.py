"""Which player a cookie stands for. A `device` is a cookie's fingerprint."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select, update

from kibic.storage.database import now_in
from kibic.storage.players.schema import devices, players


class Owner(NamedTuple):
    """A device's player. `key` is None if it was dropped, and `seen` if it has no row."""

    key: str | None
    face: str | None = None
    seen: float | None = None


def owner_of(connection: Connection, device: str) -> Owner:
    """Return whose device this is. An unknown one is its own key."""
    query = (
        select(devices.c.player, players.c.face, devices.c.seen)
        .outerjoin(players, players.c.key == devices.c.player)
        .where(devices.c.device == device)
    )
    row = connection.execute(query).first()
    return Owner(device) if row is None else Owner(*row)


def note_use(connection: Connection, device: str, key: str, label: str) -> None:
    """Record that this device and its player were here just now."""
    now = now_in(connection)
    connection.execute(update(players).where(players.c.key == key).values(seen=now))
    own = devices.c.device == device, devices.c.player == key
    connection.execute(update(devices).where(*own).values(seen=now, label=label))


class Device(NamedTuple):
    """One of a player's browsers. `device` is secret, and `id` is not."""

    device: str
    id: str
    label: str
    added: float
    seen: float


def devices_of(connection: Connection, key: str) -> list[Device]:
    """Return a player's devices, the latest used first."""
    query = select(*(devices.c[name] for name in Device._fields)).where(devices.c.player == key)
    return [Device(*row) for row in connection.execute(query.order_by(devices.c.seen.desc(), devices.c.id))]


def fingerprints_of(connection: Connection, key: str) -> list[str]:
    """Return the `device` of each of a player's devices."""
    return [one.device for one in devices_of(connection, key)]


def disown(connection: Connection, which: ColumnElement[bool]) -> None:
    """Make these devices nobody's. Their rows stay, or a first device would still be its player's key."""
    now = now_in(connection)
    connection.execute(update(devices).where(which).values(player=None, label="", added=now, seen=now))
