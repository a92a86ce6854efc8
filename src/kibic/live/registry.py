"""The tables that this node holds in memory: loading them, keeping them current and letting them go."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Coroutine
from dataclasses import dataclass, replace
from typing import Any

from kibic.live.audience import TABLE_GONE
from kibic.live.store import Conflict, Store, StoreDown, first_write
from kibic.live.table import Table
from kibic.live.workers import WorkerPool
from kibic.tables import seating
from kibic.tables.keys import Caller, is_id, new_code, new_id
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal, no_such_table
from kibic.tables.room import Room
from kibic.tables.state import TableState

logger = logging.getLogger("kibic")


@dataclass(frozen=True)
class Timeouts:
    """Seconds until silence counts as absence. The registry looks round several times within each."""

    idle: float = 30.0

    @property
    def round(self) -> float:
        return self.idle / 10

    @property
    def node(self) -> float:
        return self.idle / 3

    @property
    def host(self) -> float:
        return self.idle * 2


class TableRegistry:
    def __init__(self, store: Store, workers: WorkerPool, idle_seconds: float = 30.0) -> None:
        self.store = store
        self.workers = workers
        self.tables: dict[str, Table] = {}
        self.counts: Counter[str] = Counter()
        self._patience = Timeouts(idle_seconds)
        self._node = new_id()
        self._loading: dict[str, asyncio.Task[Table | None]] = {}
        self._suspects: set[str] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    async def create(self, room: Room) -> Table:
        while True:
            write = first_write(room)
            try:
                await self.store.append(write)
            except Conflict:
                room = replace(room, code=new_code())
                continue
            self.counts["tables_created"] += 1
            table = self.tables[write.table] = Table(
                self, write.table, TableState.beginning_with(write.entry)
            )
            logger.info("Table %.5s opened: %s for %d.", table.id, room.game, len(room.seats))
            return table

    async def open(self, table_id: str) -> Table:
        """The table as it is on disk now."""
        table = self.tables.get(table_id)
        if table is not None:
            table.used = time.monotonic()
            if self.store.shared:
                await table.catch_up()
        elif is_id(table_id):
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        if table is None:
            raise no_such_table()
        return table

    async def peek(self, table_id: str) -> TableState | None:
        """A table's state, without keeping it in memory."""
        if table_id in self.tables:
            return self.tables[table_id].state
        entries = await self.store.entries(table_id)
        if not entries:
            return None
        state = TableState.beginning_with(entries[0])
        for entry in entries[1:]:
            state, _ = state.after(entry)
            if entry.sequence % 100 == 0:
                await asyncio.sleep(0)  # A long match must not hold up the other tables.
        return state

    async def _load(self, table_id: str) -> Table | None:
        try:
            state = await self.peek(table_id)
        finally:
            del self._loading[table_id]
        if state is None:
            return None
        table = self.tables[table_id] = Table(self, table_id, state)
        if self.store.shared:
            self.store.announce(["who", table_id])
            self._follow(table)  # Notices that came during the read found no table.
        return table

    async def forget_browser(self, table_id: str, browser: str) -> None:
        """Take a browser's member from a table, if both exist, and erase the table if nobody is left."""
        try:
            table = await self.open(table_id)
        except TableRefusal:
            return
        caller = Caller(browser=browser)
        await table.rearrange(
            lambda room: seating.leave(room, caller, table.online) if room.recognise(caller) else room
        )
        async with table.lock:
            if not table.state.room.members:
                await self.store.erase(table.id)
                self.close_table(table)

    def close_table(self, table: Table) -> None:
        table.closed = True
        table.autoplay.stop()
        for watcher in table.audience.watchers:
            watcher.end(TABLE_GONE)
        if self.tables.get(table.id) is table:
            del self.tables[table.id]

    def suspect(self, table: Table) -> None:
        self._suspects.add(table.id)

    def announce_presence(self, table: Table) -> None:
        if self.store.shared:
            self.store.announce(["here", table.id, self._node, list(table.audience.here())])

    def hear(self, notice: list[Any]) -> None:
        kind, table_id, *rest = notice
        table = self.tables.get(table_id)
        if table is None:
            return
        if kind == "entry":
            self._follow(table, Entry(*rest))
        elif kind == "behind":
            self._follow(table)
        elif kind == "who":
            self.announce_presence(table)
        elif kind == "here":
            table.audience.note_elsewhere(*rest)
            table.review_presence()

    def resynchronise(self) -> None:
        self.spawn(self._check_against_log(list(self.tables)))

    def _follow(self, table: Table, entry: Entry | None = None) -> None:
        self.spawn(table.catch_up(entry))

    async def _check_against_log(self, table_ids: list[str]) -> None:
        heads = await self.store.heads(table_ids)
        self._suspects.difference_update(table_ids)
        for table in filter(None, map(self.tables.get, table_ids)):
            if table.id not in heads:
                self.close_table(table)
            elif heads[table.id] > table.state.sequence:
                self._follow(table)

    async def run_housekeeping(self) -> None:
        """Look round for as long as the server runs."""
        while True:
            await asyncio.sleep(self._patience.round)
            for number, table in enumerate(list(self.tables.values())):
                self._look_over(table)
                if number % 100 == 99:
                    await asyncio.sleep(0)
            if doubtful := list(self.tables if self.store.shared else self._suspects):
                self.spawn(self._check_against_log(doubtful))

    def _look_over(self, table: Table) -> None:
        now, patience = time.monotonic(), self._patience
        table.audience.forget_silent(now - patience.idle, now - patience.node)
        table.review_presence()
        if not table.audience.anyone_here:
            if now - table.used > patience.idle and not table.lock.locked():
                self.close_table(table)
            return
        self.announce_presence(table)
        # Someone may have been taken for absent just as they connected, or by a node that had not heard.
        for watcher in table.audience.watchers:
            if table.state.room.awaits(watcher.member):
                self.spawn(table.welcome(watcher.caller))
        if table.state.room.host in table.online:
            table.host_seen = now
        elif now - table.host_seen > patience.host:
            self.spawn(table.rearrange(lambda room: seating.stand_in_for_host(room, table.online)))

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run in the background until done or until the registry closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        error = None if task.cancelled() else task.exception()
        # The store logs its own failures, and the next round tries again.
        if error is not None and not isinstance(error, StoreDown | TableRefusal):
            logger.error("A background task failed.", exc_info=error)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await asyncio.to_thread(self.workers.close)
