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
