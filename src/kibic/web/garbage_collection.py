"""Keeping the collector's pauses short, and handing memory back when a crowd has gone."""

import asyncio
import ctypes
import gc
import os
import sys

CROWD_TABLES = 50
YOUNG_SECONDS = 0.1
FULL_SECONDS = 600


def tune_collector() -> None:
    """A full collection over thousands of sockets stops every table, so make those rare."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 20)
    # A hosted server runs on the system's allocator to give pages back. Workers are faster on Python's own.
    os.environ.pop("PYTHONMALLOC", None)


async def collect_in_small_steps() -> None:
    """Until cancelled, collect the young objects often, and everything seldom.

    Python waits for the number of objects to grow. In steady play it does not, while every table's state
    is replaced, so its next "young" collection would go through all of them in one long pause.
    """
    while True:
        for _ in range(round(FULL_SECONDS / YOUNG_SECONDS)):
            await asyncio.sleep(YOUNG_SECONDS)
            gc.collect(1)
        gc.collect()


class MemoryTrimmer:
    """Hands memory back to the system when most of a large number of tables have gone."""

    def __init__(self) -> None:
        self._peak = 0

    def note(self, tables: int) -> None:
        """Take the number of tables in memory now, and trim if it is a quarter of its peak or less."""
        self._peak = max(self._peak, tables)
        if self._peak >= CROWD_TABLES and tables <= self._peak // 4:
            self._peak = tables
            gc.collect()
            # glibc keeps freed pages for itself unless asked.
            if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
                trim(0)
