import asyncio
import os
from contextlib import asynccontextmanager
from dataclasses import replace

import pytest
from support.positions import CAN_MELD

import kibic
from kibic.bots.levels import LEVELS
from kibic.coach import hint
from kibic.live.audience import Watcher
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.workers import Overloaded, WorkerPool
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


@asynccontextmanager
async def every_worker_busy(registry, gate):
    """The worker waits at a pipe until its other end is opened."""
    os.mkfifo(gate)
    blocked = asyncio.create_task(registry.node.workers.run(gate.read_bytes))
    try:
        yield
    finally:
        await asyncio.to_thread(gate.write_bytes, b"")
        await blocked


def test_a_crashed_worker_is_replaced_and_the_master_waits_for_it(monkeypatch):
    monkeypatch.setattr("kibic.live.autoplay.LEAST_PATIENCE", 30)

    async def scenario(registry):
        crash = asyncio.create_task(registry.node.workers.run(os._exit, 1))
        assert await bot_turn(registry, "master") == set()
        with pytest.raises(Overloaded):
            await crash
        assert await registry.node.workers.run(os.getpid) != os.getpid()
        assert registry.node.counts["bot_fallbacks"] == 0

    with_registry(scenario)


@pytest.mark.parametrize("compiled", [True, False])
def test_with_every_worker_busy_only_the_master_yields(compiled, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(kibic, "COMPILED", compiled)
    monkeypatch.setitem(LEVELS, "expert", replace(LEVELS["expert"], slow=not compiled))
    monkeypatch.setattr("kibic.live.autoplay.LEAST_PATIENCE", 0.001)
    monkeypatch.setattr("kibic.live.workers.BRIEF_WAIT_SECONDS", 0.001)
    view = kibic.new_game("makao", seed=1).view(0)

    async def scenario(registry):
        node = registry.node
        async with every_worker_busy(registry, tmp_path / "gate"):
            assert await bot_turn(registry, "steady") == await bot_turn(registry, "expert") == set()
            hints = await asyncio.gather(
                *(node.workers.run_without_fail(hint, view, "en") for _ in range(100))
            )
            assert hints == [hint(view, "en")] * 100
            assert node.counts["bot_fallbacks"] == 0
            before = node.counts["moves"]
            assert await bot_turn(registry, "master") == {Substitute("fallback", "expert")}
            assert node.counts["bot_fallbacks"] == node.counts["moves"] - before > 0

    with_registry(scenario)
    assert "No thinker was free for the master, so the expert moves." in caplog.text


def test_slow_work_is_given_up_on_but_keeps_its_worker_until_it_ends(tmp_path):
    os.mkfifo(gate := tmp_path / "gate")

    async def scenario():
        workers = WorkerPool(1, timeout=0.05)
        with pytest.raises(Overloaded):
            await workers.run(gate.read_bytes)
        with pytest.raises(Overloaded):
            await workers.run((tmp_path / "ran").touch, patience=0.01)
        await asyncio.to_thread(gate.write_bytes, b"")
        await asyncio.to_thread(workers.close)

    asyncio.run(scenario())
    assert not (tmp_path / "ran").exists()


def test_a_bot_that_raises_does_not_stop_its_table(monkeypatch, caplog):
    monkeypatch.setattr("kibic.live.autoplay.choose", lambda level, view: 1 / 0)
    with_registry(lambda registry: bot_turn(registry, "steady"))
    assert "The steady bot failed" in caplog.text
