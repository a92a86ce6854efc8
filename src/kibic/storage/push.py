"""Devices' subscriptions to turn alerts, and the one key with which every node signs them."""

from typing import NamedTuple

from sqlalchemy import Column, Connection, Double, Index, Table, Text, delete, select, update

from kibic.storage.database import now_in
from kibic.storage.schema import metadata
from kibic.storage.upserts import upsert

# It bounds what one turn can make the server send.
MOST_SUBSCRIPTIONS = 10

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("endpoint", Text, nullable=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),
    Column("updated", Double, nullable=False),
    Index("push_subscriptions_by_player", "player"),
    Index("push_subscriptions_by_endpoint", "endpoint", unique=True),
)

push_keys = Table(
    "push_keys", metadata, Column("name", Text, primary_key=True), Column("private_key", Text, nullable=False)
)


class Subscription(NamedTuple):
    """A device's address at its push service, its keys, and the https address of the site that it uses."""

    endpoint: str
    p256dh: str
    auth: str
    language: str
    site: str


_ROW = push_subscriptions.c
_SUBSCRIPTIONS = select(*(_ROW[name] for name in Subscription._fields))


def site_key(connection: Connection, new: str) -> str:
    """Return the site's private key, which becomes `new` if there is none yet."""
    row = {"name": "vapid", "private_key": new}
    connection.execute(upsert(connection, push_keys).on_conflict_do_nothing(), row)
    return str(connection.scalar(select(push_keys.c.private_key).where(push_keys.c.name == "vapid")))


def subscribe(connection: Connection, player: str, device: str, subscription: Subscription) -> None:
    """Replace the device's subscription. Past `MOST_SUBSCRIPTIONS`, the player's oldest goes."""
    # A browser that has lost its cookie keeps its endpoint.
    drop_endpoint(connection, subscription.endpoint)
    row = {"player": player, "updated": now_in(connection), **subscription._asdict()}
    insertion = upsert(connection, push_subscriptions).values(device=device, **row)
    connection.execute(insertion.on_conflict_do_update(index_elements=["device"], set_=row))
    others = select(_ROW.device).where(_ROW.player == player, _ROW.device != device)
    oldest = others.order_by(_ROW.updated.desc()).offset(MOST_SUBSCRIPTIONS - 1)
    connection.execute(delete(push_subscriptions).where(_ROW.device.in_(oldest)))


def unsubscribe(connection: Connection, device: str) -> None:
    """Delete the device's subscription, if it has one."""
    connection.execute(delete(push_subscriptions).where(_ROW.device == device))


def drop_endpoint(connection: Connection, endpoint: str) -> None:
    """Delete the subscription with this address, whoever has it."""
    connection.execute(delete(push_subscriptions).where(_ROW.endpoint == endpoint))


def change_language(connection: Connection, device: str, language: str) -> None:
    """Word the device's alerts in this language from now on."""
    connection.execute(update(push_subscriptions).where(_ROW.device == device).values(language=language))


def subscription_of(connection: Connection, device: str) -> Subscription | None:
    """Return the device's subscription, if it has one."""
    row = connection.execute(_SUBSCRIPTIONS.where(_ROW.device == device)).first()
    return None if row is None else Subscription(*row)


def subscriptions_of(connection: Connection, player: str) -> list[Subscription]:
    """Return the subscriptions of the player's devices, the newest first."""
    query = _SUBSCRIPTIONS.where(_ROW.player == player).order_by(_ROW.updated.desc())
    return [Subscription(*row) for row in connection.execute(query.limit(MOST_SUBSCRIPTIONS))]
