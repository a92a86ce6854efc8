"""One server process, as its tables know it. Several nodes can share a PostgreSQL database."""

import asyncio
import logging
from collections import Counter
from collections.abc import Coroutine
from typing import Any

from kibic.live.clock import Clock
from kibic.live.store import Store, StoreDown
from kibic.live.workers import WorkerPool
from kibic.tables.keys import new_id
from kibic.tables.refusal import TableRefusal

logger = logging.getLogger("kibic")


class Node:
    """What the tables of one process share: store, workers, clock, counts and background tasks."""

    def __init__(self, store: Store, workers: WorkerPool, clock: Clock) -> None:
        self.id = new_id()
        self.store = store
        self.workers = workers
        self.clock = clock
        self.counts: Counter[str] = Counter()
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run `work` in the background until it ends or the node closes. An unexpected error is logged."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The store logs its own failures, and housekeeping tries again.
        if error is not None and not isinstance(error, StoreDown | TableRefusal):
            logger.error("A background task failed.", exc_info=error)

    async def close(self) -> None:
        """Cancel the background tasks and stop the workers. The store stays open."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.to_thread(self.workers.close)
