"""What runs a quick-play table in the place of a host: it deals on time, and seats those in line."""

import asyncio
from collections.abc import Awaitable, Callable

from kibic.live.audience import Audience
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.tables import quick_play
from kibic.tables.state import Change, Decide, TableState

# Longer than a reload, and than another node takes to say who is there.
GONE_SECONDS = 8


class Autodeal:
    """Commits whatever `quick_play.advance` says is due. Each node with someone at the table does.

    All that it acts on is in the log, so a node that dies leaves nothing half done.
    """

    def __init__(
        self, node: Node, clock: Clock, audience: Audience, commit: Callable[[Decide], Awaitable[object]]
    ) -> None:
        self._node = node
        self._clock = clock
        self._audience = audience
        self._commit = commit
        self._away_since: dict[str, float] = {}
        self._timer: asyncio.Task[None] | None = None
        self._timer_at: float | None = None

    def gone(self) -> frozenset[str]:
        """Return the ids of the members whom this node has missed for `GONE_SECONDS`."""
        latest = self._clock.monotonic() - GONE_SECONDS
        return frozenset(member for member, since in self._away_since.items() if since <= latest)

    def review(self, state: TableState) -> None:
        """Do or plan what is due. Call it after any change of the table or of who is there, and regularly."""
        if not state.room.quick:
            return
        online, moment = self._audience.online(), self._clock.monotonic()
        away = (member.id for member in state.room.members if member.id not in online)
        self._away_since = {member: self._away_since.get(member, moment) for member in away}
        if not self._audience.anyone_here:
            return
        if self._due(state) is not None:
            self._node.spawn(self._act())
        if state.room.deals_at != self._timer_at:
            self.stop()
            self._timer_at = state.room.deals_at
            if self._timer_at is not None:
                self._timer = self._node.spawn(self._act_at(self._timer_at))

    def stop(self) -> None:
        """Drop the planned deal."""
        if self._timer is not None:
            self._timer.cancel()
        self._timer = self._timer_at = None

    def _due(self, state: TableState) -> Change | None:
        room = quick_play.advance(state, self.gone(), self._clock.now())
        return None if room is state.room else state.change_to(room)

    async def _act(self) -> None:
        await self._commit(self._due)

    async def _act_at(self, moment: float) -> None:
        # A timer may wake a hair early.
        await self._clock.sleep(moment - self._clock.now() + 0.01)
        # As a task of its own, since a write must not be cancelled.
        self._node.spawn(self._act())
