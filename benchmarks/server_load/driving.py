"""Putting tables under load, and reading what it costs their servers from Linux's /proc."""

import asyncio
import gc
import os
import time
from dataclasses import dataclass
from pathlib import Path

from server_load.tables import close_all, open_all
from server_load.tail import watch_loop

WARM_UP_SECONDS = 2


def family(pid):
    children = [
        int(child)
        for file in Path(f"/proc/{pid}/task").glob("*/children")
        for child in file.read_text().split()
    ]
    return [pid, *(member for child in children for member in family(child))]


def cpu_seconds(pid):
    """User and system time of a process, its threads and its children, living or not."""
    fields = [Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split() for member in family(pid)]
    return sum(int(ticks) for stat in fields for ticks in stat[11:15]) / os.sysconf("SC_CLK_TCK")


def megabytes(pid):
    pages = sum(int(Path(f"/proc/{member}/statm").read_text().split()[1]) for member in family(pid))
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@dataclass
class Load:
    moves_a_second: float
    cpu_ms: list  # a move, for each watched process
    p50_ms: float
    p99_ms: float
    megabytes: float  # of the first watched process
    moves: list  # when each was due, and when the last seat heard it
    stalls: list  # of the client's own event loop


async def drive(tables, pids, seconds, interval=None, finally_do=None):
    """Each table moves every `interval` seconds, or else as fast as it can.

    `finally_do` is called after the measurement, with the tables still open.
    """
    moves, stalls = [], []
    running = True

    async def play(table, due):
        while running:
            if interval:
                await asyncio.sleep(due - time.perf_counter())
            # Counted from when the move was due, so that a server that falls behind cannot hide it.
            sent = due if interval else time.perf_counter()
            await table.move()
            moves.append((sent, max(sent, time.perf_counter())))
            await table.keep_going()
            due += interval or 0

    await open_all(tables)
    gc.disable()  # The client's own pauses would be charged to the server.
    now = time.perf_counter()
    async with asyncio.timeout(seconds + 60), asyncio.TaskGroup() as players:
        for number, table in enumerate(tables):
            players.create_task(play(table, now + (interval or 0) * number / len(tables)))
        await asyncio.sleep(WARM_UP_SECONDS)
        moves.clear()
        watching = players.create_task(watch_loop("client", stalls))
        began, before = time.perf_counter(), [cpu_seconds(pid) for pid in pids]
        await asyncio.sleep(seconds)
        measured, took = moves.copy(), time.perf_counter() - began
        cpu = [
            1000 * (cpu_seconds(pid) - used) / len(measured) for pid, used in zip(pids, before, strict=True)
        ]
        memory = megabytes(pids[0])
        running = False
        watching.cancel()
    gc.enable()
    if finally_do:
        finally_do()
    await close_all(tables)
    delays = sorted(ended - began for began, ended in measured)
    p50, p99 = (1000 * delays[int(len(delays) * share)] for share in (0.5, 0.99))
    return Load(len(measured) / took, cpu, p50, p99, memory, measured, stalls)
