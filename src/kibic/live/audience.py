"""Who is at a table now: sockets on this node, programs that poll, and people on other nodes."""

import asyncio
from collections import deque
from collections.abc import Callable, Iterable

from kibic.live.clock import Clock
from kibic.tables.increments import HistoryIncrements
from kibic.tables.keys import Caller
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Room

MAX_SOCKETS_PER_SEAT = 10
MAX_ONLOOKER_SOCKETS = 100
MAX_UNREAD_MESSAGES = 200
# WebSocket close codes.
TABLE_GONE = 4404
FELL_BEHIND = 4408
IDENTITY_CHANGED = 4409


class Watcher:
    """One socket's queue of messages. Sending never waits, so a reader who falls behind holds up nobody."""

    __slots__ = ("_unread", "_wake", "caller", "ended", "history", "increments", "member", "seat", "send_now")

    def __init__(self, caller: Caller, history: bool = False, increments: bool = False) -> None:
        self.caller = caller
        self.history = history and not increments
        self.increments = HistoryIncrements() if increments else None
        self.member: str | None = None
        self.seat: int | None = None
        # Resolved with a WebSocket close code when the table is done with this watcher.
        self.ended: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        # Writes to the socket at once, or returns False if it cannot.
        self.send_now: Callable[[str], bool] | None = None
        self._unread: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None

    def identify(self, room: Room) -> None:
        """Look up who the caller is now. Seats and members can change while a socket is open."""
        member = room.recognise(self.caller)
        self.member, self.seat = member.id if member else None, room.seat_of(member)

    def send(self, message: str) -> None:
        """Send or queue a message, or end the watcher if too many are unread."""
        # While the reader waits in `next_message`, no older message is on its way.
        waiting = self._wake if self._wake is not None and not self._wake.done() else None
        if waiting is not None and self.send_now is not None and self.send_now(message):
            return
        if len(self._unread) >= MAX_UNREAD_MESSAGES:
            self.end(FELL_BEHIND)
            return
        self._unread.append(message)
        if waiting is not None:
            waiting.set_result(None)

    async def next_message(self) -> str:
        """Return the oldest unread message, waiting for one if need be."""
        if not self._unread:
            self._wake = asyncio.get_running_loop().create_future()
            await self._wake
        return self._unread.popleft()

    def end(self, code: int) -> None:
        """Ask the socket to close with this WebSocket close code."""
        if not self.ended.done():
            self.ended.set_result(code)


class Audience:
    """Who is present at one table. Members are named by their ids."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.watchers: list[Watcher] = []
        # When each member without a socket last made a request.
        self._polled: dict[str, float] = {}
        self._elsewhere: dict[str, tuple[frozenset[str], float]] = {}

    @property
    def anyone_here(self) -> bool:
        """Whether this node has a socket, even a stranger's, or a recent request by a member."""
        return bool(self.watchers or self._polled)

    @property
    def anyone_elsewhere(self) -> bool:
        """Whether another node has reported a member."""
        return any(members for members, _ in self._elsewhere.values())

    def here(self) -> frozenset[str]:
        """Return the members who are present through this node."""
        return frozenset(w.member for w in self.watchers if w.member is not None).union(self._polled)

    def online(self) -> frozenset[str]:
        """Return the members who are present through any node."""
        return self.here().union(*(members for members, _ in self._elsewhere.values()))

    def identify(self, room: Room) -> None:
        """Look everyone up again after the room has changed."""
        for watcher in self.watchers:
            watcher.identify(room)
        self._polled = {member: at for member, at in self._polled.items() if room.member(member)}

    def admit(self, watcher: Watcher) -> None:
        """Add a socket, or refuse with `too_many_sockets`."""
        # Counted by seat, so that a crowd of onlookers cannot shut a player out.
        limit = MAX_ONLOOKER_SOCKETS if watcher.seat is None else MAX_SOCKETS_PER_SEAT
        if sum(other.seat == watcher.seat for other in self.watchers) >= limit:
            raise TableRefusal("too_many_sockets", "This table is open in too many windows. Close some.")
        self.watchers.append(watcher)
        self._polled.pop(watcher.member or "", None)

    def dismiss(self, watcher: Watcher) -> None:
        """Remove a socket that has closed."""
        self.watchers.remove(watcher)
        self._polled.pop(watcher.member or "", None)

    def note_request(self, member: str) -> None:
        """Count a member with no socket as present for a while, because they made a request."""
        if all(watcher.member != member for watcher in self.watchers):
            self._polled[member] = self._clock.monotonic()

    def note_elsewhere(self, node: str, members: Iterable[str]) -> None:
        """Replace the members whom another node reports."""
        self._elsewhere[node] = frozenset(members), self._clock.monotonic()

    def forget_silent(self, requests_before: float, nodes_before: float) -> None:
        """Drop members and nodes that were last heard from before these monotonic times."""
        self._polled = {member: at for member, at in self._polled.items() if at >= requests_before}
        self._elsewhere = {node: word for node, word in self._elsewhere.items() if word[1] >= nodes_before}
