"""Moves that nobody sends: those of bots, of a covered seat, and of a player whose clock ran out."""

import asyncio
import logging
import random
from collections.abc import Awaitable, Callable

import orjson

from kibic.bots.levels import DEFAULT_LEVEL, LEVELS
from kibic.live.audience import Audience
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.workers import Overloaded, choose
from kibic.tables import quick_play, slow
from kibic.tables.daily.deal import bot_seed
from kibic.tables.refusal import TableRefusal
from kibic.tables.state import Change, Decide, TableState
from kibic.tables.substitutes import Reason

logger = logging.getLogger("kibic")

PAUSE_SECONDS = {"instant": 0.0, "fast": 0.45, "normal": 0.9, "slow": 1.6}
# The only level that gives way when the server is busy, and who moves then.
YIELDS_TO = {"master": "expert"}
# At a quick pace the master still waits this long for a thinker: a late move is better than a weaker one.
LEAST_PATIENCE = 0.75
# The node that wrote the last move goes first. The others wait this long in case it has died.
SECOND_NODE_SECONDS = 2.0
RETRY_SECONDS = 1.0
# Past this many moves, a match goes on only while one of its players is present.
UNATTENDED_MOVES = 3000


class Autoplay:
    """Plans one table's next automatic move, and plays it through `commit` when it is due."""

    def __init__(
        self, node: Node, clock: Clock, audience: Audience, commit: Callable[[Decide], Awaitable[object]]
    ) -> None:
        self.wrote_last_move = True
        self._node = node
        self._clock = clock
        self._audience = audience
        self._commit = commit
        self._task: asyncio.Task[None] | None = None
        self._plan: tuple[object, ...] | None = None
        self._awake_since: float | None = None

    def seconds_left(self, state: TableState) -> float | None:
        """The time on the clock of the player to move, to a tenth. None if no clock is running."""
        deadline = self._deadline(state)
        return None if deadline is None else max(0.0, round(deadline - self._clock.now(), 1))

    def _deadline(self, state: TableState) -> float | None:
        allowed = state.room.options.clock
        if allowed is None or state.game is None or state.game.to_move is None:
            return None
        seat = state.room.seats[state.game.to_move]
        if seat.member is None or seat.covered:
            return None
        if state.room.options.is_slow:
            return state.time_counts_from(state.game.to_move) + allowed
        # A shorter clock does not run while nobody is present.
        awake_since = self._clock.now() if self._awake_since is None else self._awake_since
        return max(state.time_counts_from(state.game.to_move), awake_since) + allowed

    def review(self, state: TableState) -> None:
        """Plan the next automatic move. Call it after any change of the table or of who is there."""
        audience = self._audience
        if not (audience.anyone_here or audience.anyone_elsewhere):
            self._awake_since = None
        elif self._awake_since is None:
            self._awake_since = 0.0 if audience.anyone_elsewhere else self._clock.now()
        level, deadline = _bot_level(state), self._deadline(state)
        due = (level is not None or deadline is not None) and (
            (audience.anyone_here and self._may_go_on(state)) or slow.runs_unattended(state)
        )
        plan = (state.game, state.revision, level, deadline) if due else None
        if plan != self._plan:
            self.stop()
            self._plan = plan
            if due:
                self._task = self._node.spawn(self._take_turn(state, level, deadline))

    def _may_go_on(self, state: TableState) -> bool:
        if state.halted or state.game is None:
            return False
        if len(state.game.played) < UNATTENDED_MOVES:
            return True
        return not self._audience.online().isdisjoint(seat.member for seat in state.room.seats)

    def stop(self) -> None:
        """Drop the planned move. One that is already being written is seen through."""
        if self._task is not None:
            self._task.cancel()
        self._task = self._plan = None

    async def _take_turn(self, state: TableState, level: str | None, deadline: float | None) -> None:
        clock = self._clock
        if deadline is not None:
            await clock.sleep(deadline - clock.now())
        if not self.wrote_last_move and (self._audience.anyone_elsewhere or not self._audience.anyone_here):
            await clock.sleep(SECOND_NODE_SECONDS)
        online = self._audience.online()
        if deadline is not None and quick_play.keeps_timing_out(state, online):
            await self._see_through(lambda newest: newest.change_to(quick_play.take_over(newest, online)))
            return
        # Thinking is part of the pause, so its length does not tell whether there was a choice.
        pause = PAUSE_SECONDS[state.room.options.pace] * random.uniform(0.85, 1.25)
        ready, level = clock.monotonic() + pause, level or DEFAULT_LEVEL
        move, chooser = await self._think(level, state, pause)
        self._node.counts["bot_fallbacks"] += chooser != level
        change = _signed(state, move, chooser)
        await clock.sleep(ready - clock.monotonic())
        await self._see_through(lambda _: change)

    async def _see_through(self, decide: Decide) -> None:
        """Commit the change, trying again if need be, unless the plan has changed by then."""
        plan = self._plan
        while True:
            # A write must be seen through, so from here a change of plan no longer cancels the task.
            self._task = None
            try:
                await self._commit(lambda newest: decide(newest) if self._plan is plan else None)
            except TableRefusal:
                await self._clock.sleep(RETRY_SECONDS)
                if self._plan is plan:
                    continue
            return

    async def _think(self, level: str, state: TableState, pause: float) -> tuple[str, str]:
        """Return a move, and the level that really chose it."""
        assert state.game is not None
        view, workers = state.game.view(state.game.to_move), self._node.workers
        seed = None if state.room.daily is None else bot_seed(state.game.seed)
        if level in YIELDS_TO:
            try:
                return await workers.run(choose, level, view, patience=max(pause, LEAST_PATIENCE)), level
            except Overloaded:
                logger.warning("No thinker was free for the %s, so the %s moves.", level, YIELDS_TO[level])
            except Exception:
                logger.exception("The %s bot failed.", level)
            level = YIELDS_TO[level]
        try:
            if level in LEVELS and LEVELS[level].slow:
                return await workers.run_without_fail(choose, level, view, seed), level
            return choose(level, view, seed), level
        except Exception:
            logger.exception("The %s bot failed.", level)
            # A poor move is better than a table that waits for ever.
            return str(random.Random(seed).choice(view.legal_moves())), "random"


def _signed(state: TableState, move: str, level: str) -> Change:
    """Return the change for an automatic move, which says who made it unless that is the seat's own bot."""
    assert state.game is not None
    assert state.game.to_move is not None
    seat = state.room.seats[state.game.to_move]
    if seat.level == level:
        return Change("move", move)
    reason: Reason = "fallback" if seat.member is None else "cover" if seat.covered else "clock"
    return Change("substitute", orjson.dumps({"move": move, "reason": reason, "level": level}).decode())


def _bot_level(state: TableState) -> str | None:
    if state.game is None or state.game.to_move is None:
        return None
    seat = state.room.seats[state.game.to_move]
    return DEFAULT_LEVEL if seat.covered else seat.level
