import asyncio
import time
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select
from support.manual_clock import ManualClock
from support.positions import CAN_MELD

from kibic.live.audience import Watcher
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.store import Conflict, StoreDown, Write, first_write
from kibic.live.workers import WorkerPool
from kibic.storage import schema
from kibic.storage.database import Database
from kibic.storage.store import CODE_SECONDS, SqlStore
from kibic.tables import seating, setup, turns
from kibic.tables.keys import Caller
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Options, new_member

ME = Caller(browser="mine")


@pytest.fixture
def database(database_url):
    with closing(Database.open(database_url)) as database:
        yield database


def run(database, scenario):
    async def with_store():
        store = SqlStore(database)
        try:
            await scenario(store)
        finally:
            await store.close()

    asyncio.run(with_store())


def registry_on(store, clock=None):
    return TableRegistry(Node(store, WorkerPool(1), clock or Clock()))


def a_room():
    return setup.room_from_position(CAN_MELD, 0, Options(), new_member("", ME.browser)[0], now=0)


def opened(at):
    return first_write(a_room(), at)


def meld(state):
    return turns.move(state, ME, 0, "meld run 5H 6H 7H")


def test_the_migrations_build_the_schema(database):
    import kibic.web.app  # noqa: F401  (Its routes bring the rest of the schema's tables.)

    with database.transaction() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_writes_share_commits_and_a_conflict_fails_alone(database):
    async def scenario(store):
        writes = [Write(f"table{n}", Entry(1, "move", "draw", 0)) for n in range(100)]
        outcomes = await asyncio.gather(*map(store.append, [*writes, writes[40]]), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes if outcome] == [Conflict]
        assert store.journal.counts["commits"] < 50
        assert len(await database.read(lambda db: db.execute(select(schema.log)).all())) == 100

    run(database, scenario)


def test_of_two_nodes_racing_one_wins_and_the_other_catches_up(database):
    async def scenario(store):
        here = await registry_on(store).create(a_room())
        there = await registry_on(store).open(here.id)
        outcomes = await asyncio.gather(here.commit(meld), there.commit(meld), return_exceptions=True)
        assert [outcome.code for outcome in outcomes if isinstance(outcome, TableRefusal)] == ["stale"]
        assert here.state.revision == there.state.revision == 1

    run(database, scenario)


def test_a_write_that_lands_but_is_not_acknowledged_is_found_and_not_doubled(database):
    async def scenario(store):
        registry = registry_on(store, clock := ManualClock())
        table, append = await registry.create(a_room()), store.append

        async def lose_the_answer(write):
            await append(write)
            raise StoreDown

        store.append = lose_the_answer
        with pytest.raises(TableRefusal, match="could not be saved"):
            await table.commit(meld)
        store.append = append
        registry.node.spawn(registry.run_housekeeping())
        await clock.advance(3)
        for _ in range(200):
            await asyncio.sleep(0.02 * (table.state.revision == 0))
        assert table.state.revision == 1
        with pytest.raises(TableRefusal, match="has changed"):
            await table.commit(meld)
        await registry.node.close()

    run(database, scenario)


def test_a_player_covered_for_while_connected_gets_the_seat_back(database):
    async def scenario(store):
        registry = registry_on(store, clock := ManualClock())
        table = await registry.create(a_room())
        table.watch(watcher := Watcher(ME))
        await table.rearrange(lambda room: seating.cover(room, ME, 0, online=set()))
        registry.node.spawn(registry.run_housekeeping())
        await clock.advance(3)
        async with asyncio.timeout(10):
            while table.state.room.seats[0].covered:
                await watcher.next_message()
        await registry.node.close()

    run(database, scenario)


def test_a_taken_code_is_replaced(database):
    async def scenario(store):
        registry, room = registry_on(store), a_room()
        first, second = await registry.create(room), await registry.create(room)
        assert first.state.room.code != second.state.room.code
        assert await store.table_with_code(second.state.room.code) == second.id

    run(database, scenario)


def test_an_old_code_works_again_once_it_is_shown(database):
    async def scenario(store):
        await store.append(old := opened(time.time() - CODE_SECONDS - 1))
        assert await store.table_with_code(old.room.code) is None
        await store.renew_code(old.table)
        assert await store.table_with_code(old.room.code) == old.table

    run(database, scenario)


def test_abandoned_tables_go_and_cannot_be_written_to(database):
    async def scenario(store):
        old, new = opened(1000), opened(1000)
        await asyncio.gather(store.append(old), store.append(new))
        await store.append(Write(new.table, Entry(1, "move", "discard KC", 3000)))
        forgotten_tab = await registry_on(store).open(old.table)
        assert await store.delete_abandoned(2000) == [old.table]
        with pytest.raises(TableRefusal, match="no such table"):
            await forgotten_tab.commit(meld)
        assert await store.entries(old.table, 0) == []
        assert await store.unfinished_tables(ME.browser, 9) == [new.table]

    run(database, scenario)


def test_a_table_that_its_last_browser_forgets_is_erased(database):
    async def scenario(store):
        registry = registry_on(store)
        table = await registry.create(a_room())
        await registry.forget_browser(table.id, "another")
        assert await store.heads([table.id]) == {table.id: 0}
        await registry.forget_browser(table.id, ME.browser)
        assert await store.entries(table.id, 0) == []
        await registry.forget_browser(table.id, ME.browser)

    run(database, scenario)
