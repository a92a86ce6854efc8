"""What a decision cost. Nothing here sees more than the view of the player who made it."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from kibic.bots.heuristic import CERTAIN
from kibic.bots.heuristics import heuristic_for
from kibic.bots.luck import dice_for
from kibic.bots.playouts import try_lines
from kibic.coach.choice import Line
from kibic.core.game import View

BATCH = 16
FEWEST_SAMPLES = 32
# A difference counts only this many standard errors from zero, and only if it rounds to a percentage point.
BEYOND_NOISE = 3.0
LEAST_COST = 0.005


class Comparison(NamedTuple):
    """Another line against the one played, on the same guesses. Chances run from 0 to 1."""

    better: tuple[str, ...]
    chance: float
    cost: float
    error: float
    samples: int

    @property
    def is_mistake(self) -> bool:
        return self.cost > max(LEAST_COST, BEYOND_NOISE * self.error)


def find_rival(view: View, played: Line, seed: int, effort: float) -> Comparison | None:
    """The best of the expert's other lines. Being the best of several, it flatters itself."""
    heuristic = heuristic_for(view.game, view.players)
    memory, notes = heuristic.recall(view, True)
    rivals = [
        line
        for line in heuristic.lines(memory.guess(dice_for(view, seed)), notes)
        if set(line) != set(played)
    ]
    found = compare(view, played, rivals, seed, effort, BATCH)
    return max(found, key=lambda one: one.cost, default=None)


def compare(
    view: View, played: Line, rivals: Sequence[Line], seed: int, effort: float, fewest: int = FEWEST_SAMPLES
) -> list[Comparison]:
    """An `effort` of 1 is as much as the expert spends on a move."""
    if not rivals:
        return []
    heuristic, dice = heuristic_for(view.game, view.players), dice_for(view, seed)
    memory, notes = heuristic.recall(view, True)
    lines = [list(line) for line in (played, *rivals)]
    outcomes: list[list[int]] = [[] for _ in lines]
    work, most_samples = 0, heuristic.most_samples * effort * 4
    while len(outcomes[0]) < fewest or (work < heuristic.work * effort and len(outcomes[0]) < most_samples):
        work += try_lines(heuristic, memory, notes, lines, outcomes, BATCH, dice)
    return [_comparison(line, theirs, outcomes[0]) for line, theirs in zip(rivals, outcomes[1:], strict=True)]


def _comparison(line: Line, outcomes: list[int], played: list[int]) -> Comparison:
    certain = int(CERTAIN)
    gains = [(one - other) / certain for one, other in zip(outcomes, played, strict=True)]
    error = stdev(gains) / sqrt(len(gains))
    return Comparison(tuple(map(str, line)), fmean(played) / certain, fmean(gains), error, len(gains))
