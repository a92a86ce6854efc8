"""How much and how fast a client may send. docs/protocol.md states each of these."""

import ipaddress
import math
from typing import NamedTuple

from starlette.requests import HTTPConnection
from starlette.types import Scope

import kibic
from kibic.live.clock import Clock
from kibic.tables import names
from kibic.web.callers import caller_of
from kibic.web.errors import HttpRefusal

FRAME_BYTES = 4 * 1024
NAME_LENGTH = names.NAME_LENGTH
CHAT_LENGTH = 300
BUCKETS_KEPT = 100_000


class Rate(NamedTuple):
    """A limit: `burst` at once, and then `per_second`.

    One that is counted for each browser has a wider `for_address`, which a whole class behind one router
    fits in and which no single browser can use up. It also holds back a client that invents cookies.
    """

    name: str
    burst: int
    per_second: float
    for_address: "Rate | None" = None


def per_browser(name: str, each: tuple[int, float], together: tuple[int, float]) -> Rate:
    """Return a rate with a burst and flow for each browser, and another for an address's browsers."""
    return Rate(name, *each, Rate(f"{name} of an address", *together))


# For each address. Thirty phones behind one router each load some hundred files at once.
REQUESTS = Rate("requests", 10_000, 300)
# For each browser. Clients without a cookie count as one browser for each address.
TABLES = per_browser("tables", (60, 1 / 30), (600, 1 / 3))
ARRANGEMENTS = per_browser("arrangements", (300, 2), (3000, 10))
WRONG_CODES = per_browser("wrong codes", (40, 1 / 15), (300, 1 / 10))
LISTINGS = per_browser("listings", (300, 2), (1500, 10))
PLAYER_CHANGES = per_browser("changes to a player", (60, 1 / 10), (600, 1))
# Every open home page asks every few seconds, also before it has a cookie.
OPEN_TABLES = per_browser("open tables", (600, 15), (3000, 50))
# Of all that is stored apart from moves. One rename stores the whole room, which can be 20 kB.
STORED_BYTES = per_browser("stored bytes", (6_000_000, 100), (30_000_000, 1000))
ROW_BYTES = 100
# Events of a deal far longer than people play, whose whole history is dear to send.
LONG_HISTORIES = per_browser("long histories", (1_000_000, 30_000), (2_000_000, 60_000))
LONG_DEAL_EVENTS = 2000
# For each member or socket.
MESSAGES = Rate("messages", 1000, 50)
CHAT = Rate("chat", 12, 1 / 2)
HINTS = Rate("hints", 20, 1)


def too_fast(wait: int) -> HttpRefusal:
    """Return the refusal that asks a client to come again in `wait` seconds."""
    return HttpRefusal("too_fast", "Too much at once. Wait a little and try again.", 429, wait=wait)


class Limiter:
    """Token buckets, each kept as the one moment at which it will be full again."""

    def __init__(self, enabled: bool, clock: Clock) -> None:
        self._clock = clock
        self._enabled = enabled
        self._full_at: dict[tuple[str, str], float] = {}

    def spend(self, rate: Rate, who: str, amount: float = 1) -> None:
        """Count `amount` against `who`, an address or a member. Refuses with 429 if they have too little."""
        if not self._enabled:
            return
        now = self._clock.monotonic()
        full_at = max(now, self._full_at.get((rate.name, who), now)) + amount / rate.per_second
        wait = full_at - now - rate.burst / rate.per_second
        if wait > 1e-6:
            raise too_fast(math.ceil(wait))
        if len(self._full_at) >= BUCKETS_KEPT:
            fullest_last = sorted(self._full_at.items(), key=lambda bucket: -bucket[1])
            self._full_at = dict(fullest_last[: BUCKETS_KEPT // 2])
        self._full_at[rate.name, who] = full_at

    def refund(self, rate: Rate, who: str, amount: float = 1) -> None:
        """Take back the last `spend`, for a request that turned out not to count."""
        if (rate.name, who) in self._full_at:
            self._full_at[rate.name, who] -= amount / rate.per_second

    def forget_full(self) -> None:
        """Free the memory of buckets that have filled up again."""
        now = self._clock.monotonic()
        self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}


def spend(connection: HTTPConnection, rate: Rate, amount: float = 1) -> None:
    """Count a request against its browser and its address, or its address alone if the rate is for that."""
    limiter: Limiter = connection.app.state.limiter
    sender = _sender(connection, rate)
    limiter.spend(rate, sender, amount)
    if rate.for_address is not None:
        try:
            limiter.spend(rate.for_address, client_of(connection.scope), amount)
        except HttpRefusal:
            limiter.refund(rate, sender, amount)
            raise


def spend_on_history(connection: HTTPConnection, game: kibic.Game | None) -> None:
    """Count going through the whole of this deal's history, if that is long."""
    if game is not None and len(game.events) > LONG_DEAL_EVENTS:
        spend(connection, LONG_HISTORIES, len(game.events))


def refund(connection: HTTPConnection, rate: Rate, amount: float = 1) -> None:
    """Take back what `spend` counted."""
    limiter: Limiter = connection.app.state.limiter
    limiter.refund(rate, _sender(connection, rate), amount)
    if rate.for_address is not None:
        limiter.refund(rate.for_address, client_of(connection.scope), amount)


def _sender(connection: HTTPConnection, rate: Rate) -> str:
    return (rate.for_address and caller_of(connection).browser) or client_of(connection.scope)


def client_of(scope: Scope) -> str:
    """The sender's address. One household has a whole IPv6 /64, so that counts as one."""
    host: str = scope["client"][0] if scope.get("client") else ""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or address.packed[:8].hex())
