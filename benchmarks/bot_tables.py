"""How many tables of `expert` and of `master` one node carries at the usual pace, on loopback. Linux only.

Each table has three bots and one person, who asks for a hint at every turn and follows it. Half of the
tables play each game. Tables are added in steps, until moves are late or yield.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from dataclasses import dataclass, field
from math import inf
from pathlib import Path

import httpx
import orjson
import uvloop
from server_load.driving import cpu_seconds
from server_load.tables import open_socket

from kibic.live.autoplay import PAUSE_SECONDS

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.server import Server

PAUSE = PAUSE_SECONDS["normal"]
#: A move is late if it comes this long after the one before: the longest pause, and a quarter of a second.
LATE = 1.25 * PAUSE + 0.25
#: A node carries its tables if no move yields, no hint is refused, and at most this share is late.
LATE_SHARE = 0.01
WARM_UP_SECONDS = 2


@dataclass
class Tally:
    waits: list = field(default_factory=list)
    yielded: int = 0
    hints: list = field(default_factory=list)
    refused: int = 0

    @property
    def late(self):
        return sum(wait > LATE for wait in self.waits)

    @property
    def is_carried(self):
        return (
            bool(self.waits)
            and not (self.yielded or self.refused)
            and self.late <= LATE_SHARE * len(self.waits)
        )


class Node:
    """A server's tables, and what they have seen since `tally` was last replaced."""

    def __init__(self, http, url, level):
        self.tally = Tally()
        #: For each table that has begun, since when it has waited for a bot. None on the person's turn.
        self.waiting = {}
        self.begun = asyncio.Semaphore(0)
        self._http, self._url, self._level = http, f"{url}/api/tables", level

    async def keep_playing(self, number):
        game = ("makao", "fortuna")[number % 2]
        await asyncio.sleep(random.random() * PAUSE)
        while True:
            body = {"game": game, "players": 4, "level": self._level, "pace": "normal", "start": True}
            seat = (await self._http.post(self._url, json=body)).raise_for_status().json()
            path, key = f"{self._url}/{seat['id']}", {"Authorization": f"Bearer {seat['token']}"}
            async with open_socket(f"{path}/socket", key) as socket:
                await self._play(number, socket, path, key)

    async def _play(self, number, socket, path, key):
        revision = None
        async for frame in socket:
            table = orjson.loads(frame)
            if table["type"] != "table" or table["revision"] == revision:
                continue
            revision, now = table["revision"], time.perf_counter()
            if (bot_began := self.waiting.get(number)) is not None:
                self.tally.waits.append(now - bot_began)
                self.tally.yielded += any("substitute" in event for event in table.get("events", ()))
            if number not in self.waiting:
                self.begun.release()
            self.waiting[number] = None if table["is_over"] or table["legal_moves"] else now
            if table["is_over"]:
                return
            if table["legal_moves"]:
                move = await self._hint(path, key) or table["legal_moves"][0]
                await asyncio.sleep(PAUSE)
                await socket.send(orjson.dumps({"revision": revision, "move": move}), text=True)

    async def _hint(self, path, key):
        began = time.perf_counter()
        answer = await self._http.post(f"{path}/hint", headers=key)
        self.tally.hints.append(time.perf_counter() - began)
        self.tally.refused += not answer.is_success
        return answer.json()["move"] if answer.is_success else None


async def climb(server, level, sizes, seconds):
    """Add tables up to each size in turn, and stop at the first that the node does not carry."""
    async with httpx.AsyncClient(trust_env=False, timeout=30) as http, asyncio.TaskGroup() as group:
        node, tables = Node(http, server.url, level), []
        for size in sizes:
            for number in range(len(tables), size):
                tables.append(group.create_task(node.keep_playing(number)))
            async with asyncio.timeout(60):
                while len(node.waiting) < size:
                    await node.begun.acquire()
            await asyncio.sleep(WARM_UP_SECONDS)
            node.tally, used = Tally(), cpu_seconds(server.process.pid)
            await asyncio.sleep(seconds)
            tally, cores = node.tally, (cpu_seconds(server.process.pid) - used) / seconds
            # Or a table that has stopped altogether would never count as late.
            overdue = time.perf_counter() - LATE
            tally.waits += [inf for began in node.waiting.values() if began is not None and began < overdue]
            print(
                f"{level:7} {size:6} {len(tally.waits):10} {tally.late:5} {tally.yielded:8}"
                f" {len(tally.hints):6} {tally.refused:8} {1000 * max(tally.hints, default=0):13.0f} ms"
                f" {cores:6.2f}  {'yes' if tally.is_carried else 'no'}",
                flush=True,
            )
            if not tally.is_carried:
                break
        for table in tables:
            table.cancel()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--expert", type=int, nargs="*", default=[100, 200, 400, 800], help="numbers of tables"
    )
    parser.add_argument("--master", type=int, nargs="*", default=[8, 16, 32, 64], help="numbers of tables")
    parser.add_argument("--seconds", type=float, default=6, help="measured at each number")
    parser.add_argument("--thinkers", type=int, default=1)
    options = parser.parse_args()
    print("level   tables  bot moves  late  yielded  hints  refused     slowest hint  cores  carried")
    for level in ("expert", "master"):
        if sizes := sorted(getattr(options, level)):
            # Not /tmp, which may be in memory and so flatter every write.
            with (
                tempfile.TemporaryDirectory(prefix="kibic-", dir="/var/tmp") as folder,
                Server(folder, args=["--thinkers", str(options.thinkers)]) as server,
            ):
                uvloop.run(climb(server, level, sizes, options.seconds))


if __name__ == "__main__":
    main()
