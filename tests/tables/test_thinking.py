import asyncio
import os
import time
from collections import Counter

import pytest
from support.positions import CAN_MELD

from kibic.tables import setup
from kibic.tables.audience import Watcher
from kibic.tables.hall import Hall
from kibic.tables.keys import Caller
from kibic.tables.room import Options, new_member
from kibic.tables.thinking import QUEUED_PER_WORKER, Overloaded, Thinkers


class Forgetful:
    shared = False

    async def append(self, write):
        pass


async def bot_turn(hall, level):
    """Returns once the bot in seat 0 has played its turn."""
    room = setup.room_from_position(CAN_MELD, 1, Options(level=level), new_member("", None)[0])
    table = await hall.create(room)
    table.watch(watcher := Watcher(Caller()))
    async with asyncio.timeout(30):
        while table.state.game.to_move == 0:
            await watcher.next_message()


def with_hall(scenario):
    async def run():
        hall = Hall(Forgetful(), Thinkers(1, patience=30))
        try:
            await scenario(hall)
        finally:
            await hall.close()

    asyncio.run(run())


def test_a_crashed_worker_costs_one_steady_move_and_is_replaced():
    async def scenario(hall):
        crash = asyncio.create_task(hall.thinkers.run(os._exit, 1))
        await bot_turn(hall, "expert")
        with pytest.raises(Overloaded):
            await crash
        assert hall.counts["bot_fallbacks"] == 1
        assert await hall.thinkers.run(os.getpid) != os.getpid()
        await bot_turn(hall, "expert")
        assert hall.counts["bot_fallbacks"] == 1

    with_hall(scenario)


def test_with_the_pool_full_every_table_plays_on(tmp_path):
    gate = tmp_path / "gate"
    os.mkfifo(gate)

    async def scenario(hall):
        # The worker waits at the pipe until this test opens its other end.
        blocked = [asyncio.create_task(hall.thinkers.run(gate.read_bytes))]
        blocked += [asyncio.create_task(hall.thinkers.run(os.getpid)) for _ in range(QUEUED_PER_WORKER - 1)]
        try:
            await bot_turn(hall, "steady")
            assert hall.counts["bot_fallbacks"] == 0
            before = Counter(hall.counts)
            await bot_turn(hall, "expert")
            assert hall.counts["bot_fallbacks"] == hall.counts["moves"] - before["moves"] > 0
        finally:
            await asyncio.to_thread(gate.write_bytes, b"")
            await asyncio.gather(*blocked)

    with_hall(scenario)


def test_slow_work_is_given_up_on():
    thinkers = Thinkers(1, patience=0.05)
    with pytest.raises(Overloaded):
        asyncio.run(thinkers.run(time.sleep, 0.2))
    thinkers.close()


def test_a_bot_that_raises_does_not_stop_its_table(monkeypatch, caplog):
    monkeypatch.setattr("kibic.tables.autoplay.choose", lambda level, view: 1 / 0)
    with_hall(lambda hall: bot_turn(hall, "steady"))
    assert "The steady bot failed" in caplog.text
