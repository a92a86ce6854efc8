"""Keeping the collector's pauses short, and handing memory back when a crowd has gone."""

import ctypes
import gc
import os
import sys

CROWD_TABLES = 50


def tune_collector() -> None:
    """A full collection over thousands of sockets stops every table, so make those rare."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(10_000, 10, 20)
    # A hosted server runs on the system's allocator to give pages back. Workers are faster on Python's own.
    os.environ.pop("PYTHONMALLOC", None)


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
