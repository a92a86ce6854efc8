"""Where the archive works without getting in the way of live tables.

A few reviews at a time take turns in one process of the lowest priority. Shorter jobs share one thread.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar

import orjson
from fastapi import FastAPI, Request

from kibic.coach.review import Reviewer
from kibic.live.node import Node
from kibic.live.store import Conflict, StoreDown
from kibic.live.workers import Overloaded, WorkerPool
from kibic.storage.archive import reviews
from kibic.storage.archive.reviews import Lease, ReviewState
from kibic.storage.database import Database
from kibic.tables.keys import new_id
from kibic.web.errors import HttpRefusal

Result = TypeVar("Result")

AT_ONCE = 4
TURN_SECONDS = 0.5
RENEW_SECONDS = reviews.LEASE_SECONDS / 4


class ArchiveJobs:
    """Runs reviews and replays off the event loop."""

    def __init__(self, database: Database, node: Node) -> None:
        self._database = database
        self._node = node
        # Not the bots' pool, so that no bot ever waits behind a review.
        self._worker = WorkerPool(1, timeout=600, niceness=19)
        self._thread = ThreadPoolExecutor(1, "kibic-archive")
        self._leases: set[Lease] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def in_thread(self, work: Callable[[], Result]) -> Result:
        """Return `work()`, run on the archive's one thread."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def start_review(self, match_id: str, reviewer: Reviewer) -> None:
        """Begin a review in the background, unless another request or node has. Refuses with `busy`."""
        if len(self._leases) >= AT_ONCE:
            raise HttpRefusal(
                "busy", "The kibic is busy with other games. Yours is waiting its turn.", 429, wait=3
            )
        lease = Lease(match_id, reviewer.seat, new_id())
        self._leases.add(lease)
        try:
            await self._database.write(partial(reviews.claim, lease=lease))
        except BaseException as error:
            self._leases.discard(lease)
            if not isinstance(error, Conflict):
                raise
        else:
            task = self._node.spawn(self._review(lease, reviewer))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        """Cancel the reviews, releasing their leases, and stop the thread and the process."""
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._thread.shutdown(wait=False, cancel_futures=True)
        await asyncio.to_thread(self._worker.close)

    async def _review(self, lease: Lease, reviewer: Reviewer) -> None:
        turn: asyncio.Task[Reviewer] | None = None
        try:
            while reviewer.result is None:
                turn = turn or asyncio.create_task(self._worker.run(reviewer.work, TURN_SECONDS))
                await asyncio.wait([turn], timeout=RENEW_SECONDS)
                if turn.done():
                    reviewer, turn = turn.result(), None
                result = orjson.dumps(reviewer.result.to_dict()).decode() if reviewer.result else None
                now = ReviewState(reviewer.progress, result)
                if not await self._database.write(partial(reviews.renew, lease=lease, now=now)):
                    return
        except Overloaded:
            pass  # Its process died. Whoever still waits for the review asks again.
        finally:
            self._leases.discard(lease)
            if turn is not None:
                turn.cancel()
            with suppress(StoreDown):
                await self._database.write(partial(reviews.release, lease=lease))


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    """Give the application its `ArchiveJobs` for as long as it runs."""
    jobs = app.state.jobs = ArchiveJobs(app.state.database, app.state.node)
    try:
        yield
    finally:
        await jobs.close()


def jobs_of(request: Request) -> ArchiveJobs:
    """Return the application's `ArchiveJobs`."""
    jobs: ArchiveJobs = request.app.state.jobs
    return jobs
