"""A clock for live tables that moves only when a test says so."""

import asyncio
import heapq
import time
from itertools import count

from kibic.live.clock import Clock


class ManualClock(Clock):
    def __init__(self):
        self.elapsed = 0.0
        self._began = time.time()
        self._sleepers = []
        self._order = count()

    def now(self):
        return self._began + self.elapsed

    def set_by(self, seconds):
        """Change the date, as an administrator would. No time passes."""
        self._began += seconds

    def monotonic(self):
        return self.elapsed

    async def sleep(self, seconds):
        if seconds <= 0:
            return await asyncio.sleep(0)
        woken = asyncio.get_running_loop().create_future()
        heapq.heappush(self._sleepers, (self.elapsed + seconds, next(self._order), woken))
        return await woken

    async def advance(self, seconds):
        """Wake each sleeper at its time. What they then ask of a database may end after this returns."""
        end = self.elapsed + seconds
        await _let_tasks_run()
        while self._sleepers and self._sleepers[0][0] <= end:
            self.elapsed, _, woken = heapq.heappop(self._sleepers)
            if not woken.cancelled():
                woken.set_result(None)
                await _let_tasks_run()
        self.elapsed = end


async def _let_tasks_run():
    for _ in range(5):
        await asyncio.sleep(0)
