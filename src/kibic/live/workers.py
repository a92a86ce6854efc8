"""Worker processes for slow bots and hints, so that they never hold up a table."""

import asyncio
import logging
import multiprocessing
import os
import secrets
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

import kibic
from kibic.coach import Hint, hint

logger = logging.getLogger("kibic")

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

QUEUED_PER_WORKER = 6


class Overloaded(Exception):
    """The pool is full, took too long, or lost a worker."""


class WorkerPool:
    """A pool that starts on first use, refuses work it cannot do soon, and replaces itself after a crash."""

    def __init__(self, workers: int, timeout: float = 6.0, niceness: int = 5) -> None:
        self._workers = workers
        self._timeout = timeout
        self._niceness = niceness
        self._pool: ProcessPoolExecutor | None = None
        self._jobs: set[Future[object]] = set()

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Return `work(*arguments)`, worked out in another process. Raises `Overloaded`."""
        # A job that was given up on still occupies its worker, so it counts until it really ends.
        self._jobs = {job for job in self._jobs if not job.done()}
        if len(self._jobs) >= self._workers * QUEUED_PER_WORKER:
            raise Overloaded
        if self._pool is None:
            # Not forked: a fork would copy the server's sockets and the locks of its threads.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, _set_up_worker, (self._niceness,))
        pool = self._pool
        try:
            job = pool.submit(work, *arguments)
            self._jobs.add(job)  # type: ignore[arg-type]
            async with asyncio.timeout(self._timeout):
                return await asyncio.wrap_future(job)
        except TimeoutError:
            raise Overloaded from None
        except (BrokenExecutor, OSError):
            if self._pool is pool:
                logger.warning("A thinking process died; new ones will be started.")
                self._pool = None
                pool.shutdown(wait=False)
            raise Overloaded from None

    def close(self) -> None:
        """Drop queued work, and wait for the processes to end."""
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def choose(level: str, view: kibic.View) -> str:
    """Return the move, as text, that a bot of this level makes."""
    # A fresh seed: one tied to the match's would let a bot's moves say something about the deal.
    return str(kibic.bot(level, seed=secrets.randbits(32)).choose(view))


def advise(view: kibic.View, language: str) -> Hint:
    """Return a hint for the seat to move."""
    return hint(view, language)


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
