"""Bots against each other on the same deals, with the seats rotated."""

import hashlib
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean
from time import perf_counter
from typing import Any

from kibic.bots.loading import load_bot
from kibic.core.errors import IllegalMove
from kibic.core.game import Game
from kibic.core.record import LONGEST_NAME
from kibic.starting import new_game

CUT_OFF = 10_000


@dataclass(frozen=True)
class Contest:
    """The games that an arena is to play.

    Attributes:
        game: The game's name.
        bots: One name a seat, as `load_bot` takes it.
        deals: The number of deals. Each is played once for every rotation of the seats.
        seed: Deal n has the seed `seed + n`.
        rules: The house rules.
        cut_off: The number of moves after which a game ends with no winner.
        records: A folder for each game's record, or None.
    """

    game: str
    bots: tuple[str, ...]
    deals: int
    seed: int = 0
    rules: dict[str, Any] = field(default_factory=dict)
    cut_off: int = CUT_OFF
    records: Path | None = None

    def check(self) -> None:
        """Raises ValueError for what would otherwise fail in every game."""
        for seed in (self.seed, self.seed + self.deals):
            new_game(self.game, len(self.bots), seed, self.rules)
        with redirect_stdout(sys.stderr):
            for name in set(self.bots):
                load_bot(name, 0)


@dataclass(frozen=True)
class Forfeit:
    """A game that a bot lost by raising an error or moving illegally, and how to find it again."""

    bot: str
    seed: int
    seat: int
    move_number: int
    cause: str


@dataclass
class DealResult:
    """One deal's games. `wins`, `seconds` and `margins` are in the order of `Contest.bots`.

    `seconds` has each bot's thinking times, for the decisions that offered a choice. `margins` has
    its lead in points in each game that was played to its end, if the game has points.
    """

    wins: list[float]
    seconds: list[list[float]]
    margins: list[list[float]]
    forfeits: list[Forfeit] = field(default_factory=list)
    unfinished: int = 0


def _bot_seed(seed: int, entrant: int) -> int:
    """A bot is not handed the seed of its deal."""
    return int.from_bytes(hashlib.sha256(f"bot {seed} {entrant}".encode()).digest()[:4])


def _margins(game: Game) -> dict[int, float]:
    """Each seat's lead over the mean of the others, whether the highest total wins or the lowest."""
    points = {seat: total for seat, _, total in game.standings() if total is not None}
    best_first = list(points.values())
    sign = 1 if best_first == sorted(best_first, reverse=True) else -1
    return {
        seat: sign * (total - fmean(points[other] for other in points if other != seat))
        for seat, total in points.items()
    }


def _play_game(contest: Contest, seed: int, entrants: list[int], result: DealResult) -> None:
    game = new_game(contest.game, len(entrants), seed, contest.rules)
    bots = [load_bot(contest.bots[entrant], _bot_seed(seed, entrant)) for entrant in entrants]
    winners: list[int] = []
    for move_number in range(1, contest.cut_off + 1):
        seat = game.to_move
        assert seat is not None
        view, move = game.view(seat), None
        try:
            started = perf_counter()
            move = bots[seat].choose(view)
            if len(view.legal_moves()) > 1:
                result.seconds[entrants[seat]].append(perf_counter() - started)
            game.play(move)
        except (Exception, SystemExit) as error:  # The author's code may raise anything.
            played = f"played {str(move)[:60]!r}: {error}"
            cause = played if isinstance(error, IllegalMove) else f"raised {type(error).__name__}: {error}"
            result.forfeits.append(
                Forfeit(contest.bots[entrants[seat]], seed, seat, move_number, cause[:300])
            )
            winners = [other for other in range(len(entrants)) if other != seat]
            break
        if game.is_over:
            winners = game.winners
            for scorer, margin in _margins(game).items():
                result.margins[entrants[scorer]].append(margin)
            break
    result.unfinished += not winners
    for seat in winners:
        result.wins[entrants[seat]] += 1 / len(winners)
    if contest.records is not None:
        record = game.record([contest.bots[entrant][-LONGEST_NAME:] for entrant in entrants])
        (contest.records / f"{seed}-{entrants.index(0)}.kibic").write_text(record, encoding="utf-8")


def play_deal(contest: Contest, number: int) -> DealResult:
    """Play the contest's deal with this number, once for every rotation of the seats."""
    seats = len(contest.bots)
    result = DealResult([0.0] * seats, [[] for _ in range(seats)], [[] for _ in range(seats)])
    # What a bot prints must not end up in the report.
    with redirect_stdout(sys.stderr):
        for turn in range(seats):
            _play_game(
                contest, contest.seed + number, [(seat - turn) % seats for seat in range(seats)], result
            )
    return result


def all_cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_contest(contest: Contest, workers: int) -> Iterator[DealResult]:
    """Play a contest in `workers` processes, and yield each deal's result in order.

    Who wins does not depend on the number of workers.
    """
    play = partial(play_deal, contest)
    if workers == 1:
        yield from map(play, range(contest.deals))
        return
    ignore_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), ignore_ctrl_c)
    try:
        yield from pool.map(
            play, range(contest.deals), chunksize=max(1, min(4, contest.deals // (100 * workers)))
        )
    finally:
        # Left to end by itself, the pool can race with the exit of Python and print a traceback.
        pool.shutdown(cancel_futures=True)
