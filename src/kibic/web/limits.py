"""How much and how fast a client may send. docs/protocol.md states each of these."""

import ipaddress
import math
from typing import NamedTuple

from starlette.types import Scope

from kibic.live.clock import Clock
from kibic.web.errors import HttpRefusal

TABLE_BODY_BYTES = 16 * 1024
UPLOAD_BODY_BYTES = 2 * 1024 * 1024
FRAME_BYTES = 4 * 1024
NAME_LENGTH = 30
CHAT_LENGTH = 300
BUCKETS_KEPT = 100_000


class Rate(NamedTuple):
    """A limit: `burst` requests at once, and then `per_second`."""

    name: str
    burst: int
    per_second: float


# For each address. Twenty phones behind one router each load some sixty files at once.
REQUESTS = Rate("requests", 4000, 200)
TABLES = Rate("tables", 60, 1 / 30)
ARRANGEMENTS = Rate("arrangements", 300, 2)
WRONG_CODES = Rate("wrong codes", 40, 1 / 15)
# For each member or socket.
MESSAGES = Rate("messages", 1000, 50)
CHAT = Rate("chat", 12, 1 / 2)
HINTS = Rate("hints", 20, 1)


class Limiter:
    """Token buckets, each kept as the one moment at which it will be full again."""

    def __init__(self, enabled: bool, clock: Clock) -> None:
        self._clock = clock
        self._enabled = enabled
        self._full_at: dict[tuple[str, str], float] = {}

    def spend(self, rate: Rate, who: str) -> None:
        """Count one request by `who`, an address or a member. Refuses with 429 if their bucket is empty."""
        if not self._enabled:
            return
        now = self._clock.monotonic()
        full_at = max(now, self._full_at.get((rate.name, who), now)) + 1 / rate.per_second
        wait = full_at - now - rate.burst / rate.per_second
        if wait > 1e-6:
            raise HttpRefusal(
                "too_fast", "Too much at once. Wait a little and try again.", 429, wait=math.ceil(wait)
            )
        if len(self._full_at) >= BUCKETS_KEPT:
            fullest_last = sorted(self._full_at.items(), key=lambda bucket: -bucket[1])
            self._full_at = dict(fullest_last[: BUCKETS_KEPT // 2])
        self._full_at[rate.name, who] = full_at

    def refund(self, rate: Rate, who: str) -> None:
        """Take back the last `spend`, for a request that turned out not to count."""
        if (rate.name, who) in self._full_at:
            self._full_at[rate.name, who] -= 1 / rate.per_second

    def forget_full(self) -> None:
        """Free the memory of buckets that have filled up again."""
        now = self._clock.monotonic()
        self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}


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
