"""Moves that nobody sends: those of bots, of a covered seat, and of a player whose clock ran out."""

import asyncio
import logging
import random
import time
from typing import TYPE_CHECKING

from kibic.bots.levels import LEVELS
from kibic.live.workers import FALLBACK_LEVEL, Overloaded, choose
from kibic.tables.refusal import TableRefusal
from kibic.tables.state import Change, TableState

if TYPE_CHECKING:
    from kibic.live.table import Table

logger = logging.getLogger("kibic")

PAUSE_SECONDS = {"instant": 0.0, "fast": 0.45, "normal": 0.9, "slow": 1.6}
# The node that wrote the last move goes first. The others wait this long in case it has died.
SECOND_NODE_SECONDS = 2.0
RETRY_SECONDS = 1.0


class Autoplay:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self._task: asyncio.Task[None] | None = None
        self._plan: tuple[object, ...] | None = None
        self._awake_since: float | None = None

    def deadline(self) -> float | None:
        """When the clock of the player to move runs out. It does not run while nobody is present."""
        state = self._table.state
        clock = state.room.options.clock
        if clock is None or state.game is None or state.game.to_move is None:
            return None
        seat = state.room.seats[state.game.to_move]
        if seat.member is None or seat.covered:
            return None
        return max(state.turn_began, time.time() if self._awake_since is None else self._awake_since) + clock

    def review(self) -> None:
        """Plan the next automatic move, after any change of the table or of who is there."""
        audience = self._table.audience
        if not (audience.anyone_here or audience.anyone_elsewhere):
            self._awake_since = None
        elif self._awake_since is None:
            self._awake_since = 0.0 if audience.anyone_elsewhere else time.time()
        state = self._table.state
        level, deadline = _bot_level(state), self.deadline()
        due = audience.anyone_here and (level is not None or deadline is not None)
        plan = (state.game, state.revision, level, deadline) if due else None
        if plan != self._plan:
            self.stop()
            self._plan = plan
            if due:
                self._task = self._table.registry.spawn(self._take_turn(state, level, deadline))

    def stop(self) -> None:
        if self._task is not None:
            self._task.cancel()
        self._task = self._plan = None

    async def _take_turn(self, state: TableState, level: str | None, deadline: float | None) -> None:
        table, game = self._table, state.game
        assert game is not None
        if deadline is not None:
            await asyncio.sleep(deadline - time.time())
        if table.audience.anyone_elsewhere and not table.wrote_last_move:
            await asyncio.sleep(SECOND_NODE_SECONDS)
        # Thinking is part of the pause, so its length does not tell whether there was a choice.
        ready = time.monotonic() + PAUSE_SECONDS[state.room.options.pace] * random.uniform(0.85, 1.25)
        move = await self._think(level or FALLBACK_LEVEL, state)
        await asyncio.sleep(ready - time.monotonic())
        plan = self._plan
        while True:
            # A write must be seen through, so from here a change of plan no longer cancels the task.
            self._task = None
            try:
                await table.commit(lambda _: Change("move", move) if self._plan is plan else None)
            except TableRefusal:
                await asyncio.sleep(RETRY_SECONDS)
                if self._plan is plan:
                    continue
            return

    async def _think(self, level: str, state: TableState) -> str:
        assert state.game is not None
        view = state.game.view(state.game.to_move)
        registry = self._table.registry
        if level in LEVELS and LEVELS[level].slow:
            try:
                return await registry.workers.run(choose, level, view)
            except Overloaded:
                pass
            except Exception:
                logger.exception("The %s bot failed.", level)
            registry.counts["bot_fallbacks"] += 1
            level = FALLBACK_LEVEL
        try:
            return choose(level, view)
        except Exception:
            logger.exception("The %s bot failed.", level)
            return str(view.legal_moves()[0])  # A poor move is better than a table that waits for ever.


def _bot_level(state: TableState) -> str | None:
    if state.game is None or state.game.to_move is None:
        return None
    seat = state.room.seats[state.game.to_move]
    return FALLBACK_LEVEL if seat.covered else seat.level
