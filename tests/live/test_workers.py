import asyncio
import os
import time
from collections import Counter

import pytest
from support.positions import CAN_MELD

from kibic.live.audience import Watcher
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.workers import QUEUED_PER_WORKER, Overloaded, WorkerPool
from kibic.tables import setup
from kibic.tables.keys import Caller
from kibic.tables.room import Options, new_member
from kibic.tables.substitutes import Substitute


class Forgetful:
    shared = False

    async def append(self, write):
        pass


async def bot_turn(registry, level):
    """Returns once the bot in seat 0 has played its turn, with whoever had to move in its place."""
    room = setup.room_from_position(CAN_MELD, 1, Options(level=level), new_member("", None)[0], now=0)
    table = await registry.create(room)
    table.watch(watcher := Watcher(Caller()))
    async with asyncio.timeout(30):
        while table.state.game.to_move == 0:
            await watcher.next_message()
    return set(table.state.substitutes_by_move().values())


def with_registry(scenario):
    async def run():
        registry = TableRegistry(Node(Forgetful(), WorkerPool(1, timeout=30), Clock()))
        try:
            await scenario(registry)
        finally:
            await registry.node.close()

    asyncio.run(run())


def test_a_crashed_worker_costs_one_steady_move_and_is_replaced():
    async def scenario(registry):
        crash = asyncio.create_task(registry.node.workers.run(os._exit, 1))
        await bot_turn(registry, "expert")
        with pytest.raises(Overloaded):
            await crash
        assert registry.node.counts["bot_fallbacks"] == 1
        assert await registry.node.workers.run(os.getpid) != os.getpid()
        await bot_turn(registry, "expert")
        assert registry.node.counts["bot_fallbacks"] == 1

    with_registry(scenario)


def test_with_the_pool_full_every_table_plays_on(tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)

    async def scenario(registry):
        # The worker waits at the pipe until this test opens its other end.
        blocked = [asyncio.create_task(registry.node.workers.run(gate.read_bytes))]
        blocked += [
            asyncio.create_task(registry.node.workers.run(os.getpid)) for _ in range(QUEUED_PER_WORKER - 1)
        ]
        try:
            assert await bot_turn(registry, "steady") == set()
            assert registry.node.counts["bot_fallbacks"] == 0
            before = Counter(registry.node.counts)
            assert await bot_turn(registry, "expert") == {Substitute("fallback", "steady")}
            assert (
                registry.node.counts["bot_fallbacks"] == registry.node.counts["moves"] - before["moves"] > 0
            )
        finally:
            await asyncio.to_thread(gate.write_bytes, b"")
            await asyncio.gather(*blocked)

    with_registry(scenario)


def test_slow_work_is_given_up_on():
    workers = WorkerPool(1, timeout=0.05)
    with pytest.raises(Overloaded):
        asyncio.run(workers.run(time.sleep, 0.2))
    workers.close()


def test_a_bot_that_raises_does_not_stop_its_table(monkeypatch, caplog):
    monkeypatch.setattr("kibic.live.autoplay.choose", lambda level, view: 1 / 0)
    with_registry(lambda registry: bot_turn(registry, "steady"))
    assert "The steady bot failed" in caplog.text
