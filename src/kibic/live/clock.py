"""The time, as live tables read it and wait for it."""

import asyncio
import time


class Clock:
    """The system's clock. Tests pass a subclass that moves only when they say so."""

    def now(self) -> float:
        """Seconds since 1970, for what is stored or compared between nodes."""
        return time.time()

    def monotonic(self) -> float:
        """Seconds that never go back, for measuring a wait within this process."""
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        """Wait that long. With zero or less, only let other tasks run."""
        await asyncio.sleep(seconds)


class SteadyClock(Clock):
    """One table's time. Setting the system's clock does not move it, and it is never behind the table's log.

    So a turn lasts as long as it should, even across a restart with the clock set back.
    """

    def __init__(self, system: Clock, not_before: float) -> None:
        self._system = system
        self._offset = system.now() - system.monotonic()
        self.keep_up_with(not_before)

    def keep_up_with(self, moment: float) -> None:
        """Jump ahead to `moment` if that is still to come."""
        self._offset = max(self._offset, moment - self.monotonic())

    def now(self) -> float:
        return self._offset + self.monotonic()

    def monotonic(self) -> float:
        return self._system.monotonic()

    async def sleep(self, seconds: float) -> None:
        await self._system.sleep(seconds)
