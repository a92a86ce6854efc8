"""Deciding what is old enough to delete, without trusting the system's clock."""

from typing import Any

from sqlalchemy import Column, Connection, func, select

from kibic.live.clock import Clock
from kibic.storage.schema import tables

# A silence before this server started counts as at most this share of the time that things are kept.
LONGEST_SILENCE = 1 / 3


class Retention:
    """Ages stored things by time that is known to have passed.

    That is the time for which this server has run, and before it the time in which the site was in use.
    A clock that was set far ahead looks like one long silence, which is never enough to delete anything.
    """

    def __init__(self, clock: Clock, used: Column[Any] = tables.c.updated) -> None:
        """`used` has times at which the site was in use."""
        self._used = used
        self._clock = clock
        self._started = clock.now()
        self._started_monotonic = clock.monotonic()

    def cutoff(self, connection: Connection, keep_seconds: float) -> float:
        """Return the time before which anything is surely older than `keep_seconds`."""
        running = self._clock.monotonic() - self._started_monotonic
        moment = min(self._started, self._clock.now() - running)
        left, silence = keep_seconds - running, keep_seconds * LONGEST_SILENCE
        used = self._used
        while left > silence:
            earlier = connection.scalar(select(func.min(used)).where(used >= moment - silence, used < moment))
            if earlier is None:
                earlier = connection.scalar(select(func.max(used)).where(used < moment))
            if earlier is None:
                return 0.0
            moment, left = earlier, left - min(silence, moment - earlier)
        return moment - left
