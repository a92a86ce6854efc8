"""Worker processes for the master and for reviews, so that they never hold up a table."""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar, TypeVarTuple

import kibic

logger = logging.getLogger("kibic")

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

#: How long a hint or an expert waits for a worker on the plain engine, before the server does it itself.
BRIEF_WAIT_SECONDS = 0.1


class Overloaded(Exception):
    """No worker came free in time, the work took too long, or its worker died."""


class WorkerPool:
    """A pool that starts on first use, serves in order of arrival, and replaces itself after a crash."""

    def __init__(self, workers: int, timeout: float = 15.0, niceness: int = 5) -> None:
        self._workers = workers
        self._timeout = timeout
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._free = asyncio.Semaphore(workers)

    async def run(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments, patience: float | None = None
    ) -> Result:
        """Return `work(*arguments)`, worked out in another process. Raises `Overloaded`.

        It waits `patience` seconds for a free worker, or by default as long as the work itself may take.
        """
        try:
            async with asyncio.timeout(self._timeout if patience is None else patience):
                await self._free.acquire()
            async with asyncio.timeout(self._timeout):
                job = asyncio.ensure_future(self._in_worker(work, *arguments))
                # A job that was given up on still occupies its worker, until it really ends.
                job.add_done_callback(self._ended)
                return await asyncio.shield(job)
        except TimeoutError:
            raise Overloaded from None

    async def run_without_fail(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Return `work(*arguments)`, however busy the workers are. It is for the expert's moves and hints.

        Compiled, those cost little more than sending them to a worker would, so they are done here.
        """
        if not kibic.COMPILED:
            with suppress(Overloaded):
                return await self.run(work, *arguments, patience=BRIEF_WAIT_SECONDS)
        return work(*arguments)

    async def _in_worker(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._pool is None:
            # Not forked: a fork would copy the server's sockets and the locks of its threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, _set_up_worker, (self._niceness,))
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except (BrokenExecutor, OSError):
            if self._pool is pool:
                logger.warning("A thinking process died; new ones will be started.")
                self._pool = None
                pool.shutdown(wait=False)
            raise Overloaded from None

    def _ended(self, job: asyncio.Future[Any]) -> None:
        self._free.release()
        if not job.cancelled():
            job.exception()  # Or asyncio would log the error of a job that nobody waits for any more.

    def close(self) -> None:
        """Drop queued work, and wait for the processes to end."""
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def choose(level: str, view: kibic.View, seed: int | None = None) -> str:
    """Return the move, as text, that a bot of this level makes. With a `seed` it is always the same."""
    # Never the match's own seed, which would let a bot's moves say something about the deal.
    return str(kibic.bot(level, seed=secrets.randbits(32) if seed is None else seed).choose(view))


def _set_up_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
