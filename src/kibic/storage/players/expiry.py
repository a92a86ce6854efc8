"""How long players and devices are kept."""

from sqlalchemy import Connection, and_, delete, exists, func, select

from kibic.storage.players.inventory import BELONGINGS
from kibic.storage.players.schema import devices, players

# Each from the last visit.
PLAYER_DAYS = 730
EMPTY_PLAYER_DAYS = 30
# As long as a browser keeps a cookie.
DEVICE_DAYS = 400


def expired_players(connection: Connection, idle: float, empty: float) -> list[str]:
    """Return the keys of the players last here before `idle`, or before `empty` with nothing but a device."""
    nothing = [
        ~exists().where(b.column == players.c.key) for b in BELONGINGS if b.column.table is not devices
    ]
    count = select(func.count()).where(devices.c.player == players.c.key).scalar_subquery()
    expired = (players.c.seen < idle) | and_(players.c.seen < empty, *nothing, count <= 1)
    return list(connection.scalars(select(players.c.key).where(expired)))


def drop_devices_before(connection: Connection, cutoff: float) -> list[str]:
    """Delete and return the devices that were last used before `cutoff`, but none that is a key in use."""
    other = devices.alias("other")
    device = devices.c.device
    is_key = exists().where(players.c.key == device) | exists().where(other.c.player == device)
    old = delete(devices).where(devices.c.seen < cutoff, ~is_key)
    return list(connection.scalars(old.returning(devices.c.device)))
