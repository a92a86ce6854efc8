"""Opening the tables whose stored time has come, on whichever node gets to each first."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from kibic.live.registry import TableRegistry
from kibic.live.store import StoreDown
from kibic.live.table import Table
from kibic.storage import wakeups
from kibic.storage.database import Database
from kibic.storage.wakeups import StoredWakeup
from kibic.tables import slow
from kibic.tables.refusal import TableRefusal
from kibic.tables.wakeups import Reason

AT_ONCE = 16
# A wake-up that a node has claimed and not finished is due again after this long.
CLAIM_SECONDS = 60

Handler = Callable[[Table, StoredWakeup], Awaitable[None]]


async def run_wakeups(
    registry: TableRegistry, database: Database, reason: Reason, handle: Handler, interval: float
) -> None:
    """Until cancelled, call `handle` for each due wake-up with this reason, at most `AT_ONCE` at a time."""
    node = registry.node
    running: set[asyncio.Task[None]] = set()

    async def wake(wakeup: StoredWakeup) -> None:
        try:
            table = await registry.open(wakeup.table_id)
        except TableRefusal:
            await database.write(partial(wakeups.finish, wakeup=wakeup))
        else:
            await handle(table, wakeup)

    while True:
        await node.clock.sleep(interval)
        with suppress(StoreDown):
            while due := await database.read(
                partial(wakeups.due_wakeups, reason=reason, now=node.clock.now(), limit=AT_ONCE)
            ):
                for wakeup in due:
                    if len(running) >= AT_ONCE:
                        await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                    until = node.clock.now() + CLAIM_SECONDS
                    if await database.write(partial(wakeups.claim, wakeup=wakeup, until=until)):
                        task = node.spawn(wake(wakeup))
                        running.add(task)
                        task.add_done_callback(running.discard)


async def move_unattended(database: Database, table: Table, wakeup: StoredWakeup) -> None:
    """Set a slow table's bots and clock going. The move that follows stores the next wake-up."""
    table.review_presence()
    due = slow.next_automatic_move(table.state)
    if due is None:
        await database.write(partial(wakeups.finish, wakeup=wakeup))
    elif due > table.node.clock.now():
        await database.write(partial(wakeups.repeat, wakeup=wakeup, due=due))
