"""Getting each day's deals ready: picking them, and having the master play them.

Nothing happens until someone asks, so a server on which nobody plays them spends nothing.
"""

import asyncio
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from datetime import date, timedelta, tzinfo
from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from kibic.live.node import Node
from kibic.live.store import Conflict
from kibic.live.workers import Overloaded, WorkerPool
from kibic.storage.daily import deals
from kibic.storage.daily.deals import DaysDeal
from kibic.storage.database import Database
from kibic.tables.daily.deal import Deal
from kibic.tables.daily.playing import GOOD_ENOUGH, Merit, judge, master_plays_on
from kibic.web.daily.days import day_at, end_of

MOST_CANDIDATES = 100
# How long picking may take while a player waits, which is only on a game's first day, and when nobody does.
HURRIED_SECONDS = 4.0
UNHURRIED_SECONDS = 120.0


class DailyDeals:
    """Gives out the day's deals. Nodes may do the same work at once: the first to store it is followed."""

    def __init__(self, database: Database, node: Node, zone: tzinfo) -> None:
        self._database = database
        self._node = node
        self._zone = zone
        self._tasks: dict[tuple[str, ...], asyncio.Task[None]] = {}
        # One process at a time for what nobody waits for.
        self._background = asyncio.Lock()

    async def today(self, game: str) -> tuple[date, DaysDeal | None]:
        """Return the day that is being played, and its deal if it has one yet."""
        day = day_at(self._node.clock.now(), self._zone)
        while True:
            found = await self._database.read(partial(deals.find_deal, day=day.isoformat(), game=game))
            if found is None or found.ends > self._node.clock.now():
                return day, found
            # It ended in the time zone that the server had before, so its cards are open.
            day += timedelta(1)

    def end_of(self, day: date) -> float:
        """Return when a day that has no deal yet will end."""
        return end_of(day, self._zone)

    async def deal(self, game: str) -> DaysDeal:
        """Return today's deal, which is picked now if none was picked ahead."""
        while True:
            day, found = await self.today(game)
            if found is not None:
                return found
            with suppress(Conflict):
                use = partial(deals.use_next, day=day.isoformat(), game=game, ends=self.end_of(day))
                if not await self._database.write(use):
                    await asyncio.shield(self._once(("pick", game), lambda: self._pick_in_a_hurry(game)))

    def prepare(self, found: DaysDeal) -> None:
        """In the background, have the master play this deal if it has not, and pick the next."""
        if found.master is None:
            self._once(("prepare", found.day, found.deal.game), lambda: self._prepare(found.day, found.deal))

    def _once(self, name: tuple[str, ...], work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                await work()
            finally:
                del self._tasks[name]

        if name not in self._tasks:
            self._tasks[name] = self._node.spawn(run())
        return self._tasks[name]

    async def _pick_in_a_hurry(self, game: str) -> None:
        async with self._worker(niceness=0) as worker:
            await self._pick(worker, game, HURRIED_SECONDS)

    async def _prepare(self, day: str, deal: Deal) -> None:
        async with self._background, self._worker(niceness=10) as worker:
            moves: list[str] = []
            done = False
            with suppress(Overloaded):  # Its process died. The next look at a result begins again.
                # Move by move, so that a server that is stopping need not wait for the whole game.
                while not done:
                    moves, done = await worker.run(master_plays_on, deal, moves)
                await self._database.write(partial(deals.store_master, day=day, game=deal.game, moves=moves))
            if not await self._database.read(partial(deals.has_next, game=deal.game)):
                await self._pick(worker, deal.game, UNHURRIED_SECONDS)

    async def _pick(self, worker: WorkerPool, game: str, seconds: float) -> None:
        """Store the best of the random deals that could be judged in this time."""
        candidates = [Deal(game, secrets.randbits(256)) for _ in range(MOST_CANDIDATES)]
        merits: dict[Deal, Merit] = {}
        with suppress(TimeoutError, Overloaded):
            async with asyncio.timeout(seconds):
                for candidate in candidates:
                    merits[candidate] = await worker.run(judge, candidate)
                    if merits[candidate] >= GOOD_ENOUGH:
                        break
        best = max(merits, key=merits.__getitem__, default=candidates[0])
        with suppress(Conflict):
            await self._database.write(partial(deals.store_next, deal=best))

    @asynccontextmanager
    async def _worker(self, niceness: int) -> AsyncIterator[WorkerPool]:
        """A process for a few seconds a day. Not the bots' pool, so that no table waits behind it."""
        worker = WorkerPool(1, timeout=600, niceness=niceness)
        try:
            yield worker
        finally:
            # Not waited for: the player who waits for a pick must not also wait for a trial that was dropped.
            asyncio.get_running_loop().run_in_executor(None, worker.close)


async def _daily_deals(request: Request) -> DailyDeals:
    found: DailyDeals = request.app.state.daily_deals
    return found


Deals = Annotated[DailyDeals, Depends(_daily_deals)]
