"""Finding a cookie's player before any route runs, and noticing when that changes."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from kibic.live.audience import IDENTITY_CHANGED
from kibic.live.registry import TableRegistry
from kibic.live.store import StoreDown
from kibic.storage.players.devices import Owner, note_use, owner_of
from kibic.storage.store import SqlStore
from kibic.tables.keys import Caller, fingerprint
from kibic.web.addresses import route_path
from kibic.web.app_state import database_of
from kibic.web.callers import BROWSER, Browser, cookie_of
from kibic.web.device_labels import label_of

Result = TypeVar("Result")

DEVICES_KEPT = 20_000
# A device's `seen` is renewed this seldom. Changes do not wait for it: they are announced.
RENEW_SECONDS = 3600


class _Known(NamedTuple):
    owner: Owner
    until: float


class Identities:
    """This node's memory of whose each device is. It is a `kibic.live.store.Listener`."""

    def __init__(self, store: SqlStore, registry: TableRegistry) -> None:
        self._store = store
        self._registry = registry
        self._clock = registry.node.clock
        self._known: dict[str, _Known] = {}
        self._changes = 0

    async def owner(self, device: str, connection: HTTPConnection, fresh: bool = False) -> Owner:
        """Return whose device this is, from memory unless it must be `fresh`. Raises `StoreDown`."""
        known = self._known.get(device)
        if known is not None and not fresh and self._clock.monotonic() < known.until:
            return known.owner
        try:
            owner = await self._read(device)
        except StoreDown:
            if known is None:
                raise
            return known.owner
        if owner.key and owner.seen is not None and self._clock.now() - owner.seen >= RENEW_SECONDS:
            key, label = owner.key, label_of(connection.headers.get("user-agent", ""))
            self._registry.node.spawn(self._store.database.write(lambda db: note_use(db, device, key, label)))
        return owner

    async def _read(self, device: str) -> Owner:
        while True:
            changes = self._changes
            owner = await self._store.database.read(lambda db: owner_of(db, device))
            if changes == self._changes:  # Else the answer may be older than the change.
                break
        if len(self._known) >= DEVICES_KEPT:
            self._known = dict(list(self._known.items())[DEVICES_KEPT // 2 :])
        self._known[device] = _Known(owner, self._clock.monotonic() + RENEW_SECONDS)
        return owner

    async def change(self, work: Callable[[Connection], tuple[Result, list[str]]]) -> Result:
        """Run `work`, which returns its result and the devices that it changed, and tell every node."""

        def write(connection: Connection) -> tuple[Result, list[str]]:
            result, changed = work(connection)
            self._store.announce_with(connection, [["device", device] for device in changed])
            return result, changed

        try:
            result, changed = await self._store.database.write(write)
        except StoreDown:
            self.resynchronise()  # It may have been committed all the same.
            raise
        if changed:
            self._forget(changed)
            await self._review_watchers(changed)
        return result

    def hear(self, notice: list[Any]) -> None:
        """Act on another node's change to a device."""
        if notice[0] == "device":
            self._forget(notice[1:])
            self._registry.node.spawn(self._review_watchers(notice[1:]))

    def resynchronise(self) -> None:
        """Look every device up again, because notices may have been missed."""
        self._forget(list(self._known))
        self._registry.node.spawn(self._review_watchers(None))

    def _forget(self, devices: Collection[str]) -> None:
        self._changes += 1
        for device in devices:
            self._known.pop(device, None)

    async def _review_watchers(self, devices: Collection[str] | None) -> None:
        """End the sockets and polls of those devices, or of all, that are no longer the same player's."""
        for table in list(self._registry.tables.values()):
            for watcher in list(table.audience.watchers):
                device = watcher.caller.device
                if device is None or (devices is not None and device not in devices):
                    continue
                known = self._known.get(device)
                owner = known.owner if known else await self._read(device)
                if owner.key != watcher.caller.browser:
                    watcher.caller = Caller()
                    watcher.identify(table.state.room)
                    watcher.end(IDENTITY_CHANGED)


def identities_of(connection: HTTPConnection) -> Identities:
    """Return this node's `Identities`."""
    identities: Identities = connection.app.state.identities
    return identities


class Identify:
    """ASGI middleware that leaves the request's `Browser` where `browser_of` and `caller_of` find it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            await identify(HTTPConnection(scope))
        await self._app(scope, receive, send)


async def identify(connection: HTTPConnection) -> None:
    """Look up the request's cookie. If the database is down, only a route that asks who it is will fail."""
    scope = connection.scope
    path = route_path(connection)
    secret = None if path.startswith(("/assets/", "/static/")) else cookie_of(connection)
    scope[BROWSER] = None
    if secret is None:
        return

    device = fingerprint(secret)
    # What decides over a whole player does not rely on another node's notice having arrived.
    fresh = path.startswith("/api/me") and database_of(connection).shared
    try:
        owner = await identities_of(connection).owner(device, connection, fresh)
    except StoreDown:
        del scope[BROWSER]
        return
    if owner.key is not None:
        scope[BROWSER] = Browser(secret, device, owner.key, owner.face)
