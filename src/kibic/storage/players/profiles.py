"""Making, finding and changing players."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, select, update

from kibic.storage.database import now_in
from kibic.storage.players.schema import devices, players
from kibic.storage.upserts import upsert
from kibic.tables.faces import face_of
from kibic.tables.keys import new_id


class Player(NamedTuple):
    """`key` is secret. Others may see the rest."""

    key: str
    id: str
    name: str
    face: str


def players_with_keys(connection: Connection, keys: Collection[str]) -> dict[str, Player]:
    """Return the players who have these keys, by key."""
    query = select(players.c.key, players.c.id, players.c.name, players.c.face).where(players.c.key.in_(keys))
    return {
        key: Player(key, public, name, face_of(key, face))
        for key, public, name, face in connection.execute(query)
    }


def player_with_key(connection: Connection, key: str) -> Player | None:
    """Return the player who has this key, if there is one."""
    return players_with_keys(connection, [key]).get(key)


def player_with_id(connection: Connection, public_id: str) -> Player | None:
    """Return the player whom others know by this id."""
    key = connection.scalar(select(players.c.key).where(players.c.id == public_id))
    return None if key is None else player_with_key(connection, key)


def ensure_player(connection: Connection, key: str, name: str = "", label: str = "") -> Player:
    """Return the player with this key, who is made if need be, with a first device that has this `label`.

    A `name` that is not empty replaces theirs.
    """
    now = now_in(connection)
    row = {"key": key, "id": new_id(), "name": name, "created": now, "seen": now}
    connection.execute(upsert(connection, players).on_conflict_do_nothing(), row)
    device = {"device": key, "id": new_id(), "player": key, "label": label, "added": now, "seen": now}
    connection.execute(upsert(connection, devices).on_conflict_do_nothing(), device)
    if name:
        change_player(connection, key, name=name)
    return players_with_keys(connection, [key])[key]


def change_player(connection: Connection, key: str, **changes: str) -> None:
    """Set a player's `name` or `face`."""
    connection.execute(update(players).where(players.c.key == key).values(changes))


def lock_players(connection: Connection, keys: Collection[str]) -> None:
    """Until the transaction ends, make other nodes wait before they merge, delete or change these players."""
    connection.execute(
        select(players.c.key).where(players.c.key.in_(keys)).order_by(players.c.key).with_for_update()
    )
