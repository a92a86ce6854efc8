"""Group commit: entries that arrive during one flush to disk share the next."""

import asyncio
import logging
import threading
import time
from collections import Counter
from queue import Empty, SimpleQueue

from sqlalchemy import Connection

from kibic.live.store import Conflict, StoreDown, Write
from kibic.storage.database import Database
from kibic.storage.notices import Notices, notice_of
from kibic.storage.writes import store_writes

logger = logging.getLogger("kibic")

MAX_BATCH = 150
# A commit costs as much as several moves, so a busy server spaces them out. A quiet one never waits.
BUSY_INTERVAL_SECONDS = 0.004

Pending = tuple[Write, asyncio.Future[None]]


class Journal:
    """Writes every table's log entries from one thread, many to a transaction."""

    def __init__(self, database: Database, notices: Notices | None) -> None:
        self.counts: Counter[str] = Counter()
        self._database = database
        self._notices = notices
        self._loop = asyncio.get_running_loop()
        self._queue: SimpleQueue[Pending | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="kibic-journal", daemon=True)
        self._thread.start()

    def append(self, write: Write) -> asyncio.Future[None]:
        """Queue a write. The future ends when it is on disk, or fails with `Conflict` or `StoreDown`."""
        done = self._loop.create_future()
        self._queue.put((write, done))
        return done

    async def close(self) -> None:
        """Finish the queued writes, and stop the thread."""
        self._queue.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        while batch := self._next_batch():
            began = time.perf_counter_ns()
            # In one order on every node, so that two batches cannot deadlock.
            batch.sort(key=lambda pending: pending[0].table)
            errors = self._commit([write for write, _ in batch])
            self.counts["commits"] += 1
            self.counts["commit_nanoseconds"] += time.perf_counter_ns() - began
            self._loop.call_soon_threadsafe(_settle, batch, errors)
            if len(batch) > 1 and self._queue.qsize() < MAX_BATCH:
                time.sleep(max(0, BUSY_INTERVAL_SECONDS - (time.perf_counter_ns() - began) / 1e9))

    def _next_batch(self) -> list[Pending]:
        batch: list[Pending] = []
        try:
            while len(batch) < MAX_BATCH:
                pending = self._queue.get(block=not batch)
                if pending is None:
                    self._queue.put(None)
                    break
                batch.append(pending)
        except Empty:
            pass
        return batch

    def _commit(self, writes: list[Write]) -> list[type[Exception] | None]:
        def store(connection: Connection) -> None:
            store_writes(connection, writes)
            if self._notices is not None:
                self._notices.send(connection, [notice_of(write) for write in writes])

        try:
            self._database.run(store, write=True)
        except Conflict:
            if len(writes) == 1:
                self.counts["write_conflicts"] += 1
                return [Conflict]
            middle = len(writes) // 2
            return self._commit(writes[:middle]) + self._commit(writes[middle:])
        except Exception as error:
            if not isinstance(error, StoreDown):
                logger.exception("A write failed.")
            self.counts["write_failures"] += len(writes)
            return [StoreDown] * len(writes)
        return [None] * len(writes)


def _settle(batch: list[Pending], errors: list[type[Exception] | None]) -> None:
    for (_, done), error in zip(batch, errors, strict=True):
        if done.cancelled():
            continue
        if error is None:
            done.set_result(None)
        else:
            done.set_exception(error)
