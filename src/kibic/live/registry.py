"""The tables that this node holds in memory: loading them, keeping them current and letting them go."""

import asyncio
import logging
from dataclasses import dataclass, replace
from typing import Any

from kibic.live.node import Node
from kibic.live.store import Conflict, first_write
from kibic.live.table import Table
from kibic.tables import loading, seating
from kibic.tables.keys import Caller, is_id, new_code
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal, no_such_table
from kibic.tables.room import Room
from kibic.tables.state import TableState

logger = logging.getLogger("kibic")


@dataclass(frozen=True)
class Timeouts:
    """How long a silence counts as absence. `idle` is for a member who polls, and for an unused table."""

    idle: float = 30.0

    @property
    def interval(self) -> float:
        """Seconds between rounds of housekeeping."""
        return self.idle / 10

    @property
    def node(self) -> float:
        """Seconds until a silent node's members are away."""
        return self.idle / 3

    @property
    def host(self) -> float:
        """Seconds until an absent host gets a stand-in."""
        return self.idle * 2


class TableRegistry:
    """This node's tables by id. It loads them when asked, and drops them after `idle_seconds` unused."""

    def __init__(self, node: Node, idle_seconds: float = 30.0) -> None:
        self.node = node
        self.tables: dict[str, Table] = {}
        self._store = node.store
        self._timeouts = Timeouts(idle_seconds)
        self._damaged: set[str] = set()
        self._loading: dict[str, asyncio.Task[Table | None]] = {}

    async def create(self, room: Room) -> Table:
        """Store a new table with this room and return it. If its code is taken, it gets another."""
        while True:
            write = first_write(room, self.node.clock.now())
            try:
                await self._store.append(write)
            except Conflict:
                room = replace(room, code=new_code())
                continue
            self.node.counts["tables_created"] += 1
            table = self._hold(write.table, TableState.beginning_with(write.entry))
            logger.info("Table %.5s opened: %s for %d.", table.id, room.game, len(room.seats))
            return table

    async def open(self, table_id: str) -> Table:
        """Return the table, up to date with its log, loading it if need be. Refuses with `no_table`."""
        table = self.tables.get(table_id)
        if table is not None:
            table.used = self.node.clock.monotonic()
            if self._store.shared:
                await table.catch_up()
        elif is_id(table_id):
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            table = await asyncio.shield(self._loading[table_id])
        if table is None:
            raise no_such_table()
        return table

    async def peek(self, table_id: str) -> TableState | None:
        """Return a table's state without keeping the table in memory. None if there is no such table.

        A table whose log is unreadable from its very beginning counts as none. See `loading.replay`.
        """
        if table_id in self.tables:
            return self.tables[table_id].state
        entries = await self._store.entries(table_id)
        if not entries:
            return None
        try:
            for number, (state, error) in enumerate(loading.replay(entries), 1):
                if error is not None:
                    self._log_damage(table_id, state.sequence, error)
                if number % 100 == 0:
                    await asyncio.sleep(0)  # A long match must not hold up the other tables.
        except Exception as error:
            self._log_damage(table_id, entries[0].sequence, error)
            return None
        return state

    def _log_damage(self, table_id: str, sequence: int, error: Exception) -> None:
        if table_id not in self._damaged:
            self._damaged.add(table_id)
            # Only the error's class: its text can quote the entry, and with it a name or a seed.
            cause = type(error).__name__
            logger.error("Table %.5s is damaged: entry %d cannot be read (%s).", table_id, sequence, cause)

    async def _load(self, table_id: str) -> Table | None:
        try:
            state = await self.peek(table_id)
        finally:
            del self._loading[table_id]
        if state is None:
            return None
        table = self._hold(table_id, state)
        if self._store.shared:
            self._store.announce(["who", table_id])
            self._follow(table)  # Notices that came during the read found no table.
        return table

    def _hold(self, table_id: str, state: TableState) -> Table:
        table = self.tables[table_id] = Table(self.node, table_id, state, on_close=self.tables.pop)
        return table

    async def forget_browser(self, table_id: str, browser: str) -> None:
        """Take a browser's member from a table, if both exist, and erase the table if nobody is left."""
        try:
            table = await self.open(table_id)
        except TableRefusal:
            return
        caller = Caller(browser=browser)
        await table.rearrange(lambda room: seating.leave_if_member(room, caller, table.online))
        async with table.lock:
            if not table.state.room.members:
                await self._store.erase(table.id)
                table.close()

    def hear(self, notice: list[Any]) -> None:
        """Act on another node's notice, if its table is in memory. See `Listener`."""
        kind, table_id, *rest = notice
        table = self.tables.get(table_id)
        if table is None:
            return
        if kind == "entry":
            self._follow(table, Entry(*rest))
        elif kind == "behind":
            self._follow(table)
        elif kind == "who":
            table.announce_presence()
        elif kind == "here":
            table.audience.note_elsewhere(*rest)
            table.review_presence()

    def resynchronise(self) -> None:
        """Check every table in memory against its log, because notices may have been missed."""
        self.node.spawn(self._check_against_log(list(self.tables)))

    def _follow(self, table: Table, entry: Entry | None = None) -> None:
        self.node.spawn(table.catch_up(entry))

    async def _check_against_log(self, table_ids: list[str]) -> None:
        heads = await self._store.heads(table_ids)
        for table in filter(None, map(self.tables.get, table_ids)):
            table.write_in_doubt = False
            if table.id not in heads:
                table.close()
            elif heads[table.id] > table.state.sequence:
                self._follow(table)

    async def run_housekeeping(self) -> None:
        """Until cancelled: update presence, replace absent hosts, drop idle tables, find missed entries."""
        while True:
            await self.node.clock.sleep(self._timeouts.interval)
            for number, table in enumerate(list(self.tables.values())):
                self._check_presence(table)
                if number % 100 == 99:
                    await asyncio.sleep(0)
            doubtful = [t.id for t in self.tables.values() if self._store.shared or t.write_in_doubt]
            if doubtful:
                self.node.spawn(self._check_against_log(doubtful))

    def _check_presence(self, table: Table) -> None:
        now, timeouts = self.node.clock.monotonic(), self._timeouts
        table.audience.forget_silent(now - timeouts.idle, now - timeouts.node)
        table.review_presence()
        if not table.audience.anyone_here:
            if now - table.used > timeouts.idle and not table.lock.locked():
                table.close()
            return
        table.announce_presence()
        # Someone may have been taken for absent just as they connected, or by a node that had not heard.
        for watcher in table.audience.watchers:
            if table.state.room.awaits(watcher.member):
                self.node.spawn(table.welcome(watcher.caller))
        if table.state.room.host in table.not_away:
            table.host_seen = now
        elif now - table.host_seen > timeouts.host:
            self.node.spawn(table.rearrange(lambda room: seating.stand_in_for_host(room, table.online)))
