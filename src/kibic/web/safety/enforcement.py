"""Carrying out the operator's bans and closures, which the commands only write to the database."""

import logging
from collections.abc import Set
from contextlib import suppress

from sqlalchemy import Connection

from kibic.live.audience import TABLE_GONE
from kibic.live.registry import TableRegistry
from kibic.live.store import StoreDown
from kibic.live.table import Table
from kibic.storage.database import Database
from kibic.storage.safety.bans import banned_players, tables_of_banned
from kibic.storage.safety.closures import closed_tables
from kibic.tables import blocking
from kibic.tables.forgetting import forget_chat
from kibic.tables.refusal import TableRefusal

logger = logging.getLogger("kibic")

CHECK_SECONDS = 2


async def follow_operator(registry: TableRegistry, database: Database) -> None:
    """Until cancelled, drop closed tables and unseat banned players. A server with no table in use rests."""
    while True:
        await registry.node.clock.sleep(CHECK_SECONDS)
        if registry.tables:
            with suppress(StoreDown):
                await _enforce(registry, *await database.read(_orders))


def _orders(connection: Connection) -> tuple[list[str], frozenset[str], list[str]]:
    banned = banned_players(connection)
    return closed_tables(connection), banned, tables_of_banned(connection) if banned else []


async def _enforce(
    registry: TableRegistry, closed: list[str], banned: Set[str], seated_at: list[str]
) -> None:
    for table in filter(None, map(registry.tables.get, closed)):
        async with table.lock:
            await registry.node.store.erase(table.id)  # Moves made since the closure left entries behind.
            table.close()
        logger.info("Table %.5s was closed by the operator.", table.id)
    if not banned:
        return
    for table_id in seated_at:
        with suppress(TableRefusal):
            await registry.open(table_id)
    for table in list(registry.tables.values()):
        with suppress(TableRefusal):
            await _expel(table, banned)


async def _expel(table: Table, banned: Set[str]) -> None:
    members = {member.id for member in table.state.room.members if member.browser in banned}
    watchers = [w for w in table.audience.watchers if w.member in members or w.caller.browser in banned]
    if members:
        await table.commit(lambda state: forget_chat(state, members))
        await table.rearrange(lambda room: blocking.without_banned(room, banned, table.online))
    for watcher in watchers:
        watcher.end(TABLE_GONE)  # The page reloads, and is told of the ban.
