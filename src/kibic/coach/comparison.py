"""What a decision cost. Nothing here sees more than the view of the player who made it."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from kibic.bots.catalogue import heuristic_for
from kibic.bots.heuristic import CERTAIN
from kibic.bots.playouts import try_lines
from kibic.bots.seeding import dice_for
from kibic.coach.choice import MoveSequence
from kibic.core.game import View

BATCH = 16
FEWEST_SAMPLES = 32
# A difference counts only this many standard errors from zero, and only if it rounds to a percentage point.
BEYOND_NOISE = 3.0
LEAST_COST = 0.005


class Comparison(NamedTuple):
    """Another line against the one played, on the same guesses at the hidden cards.

    Attributes:
        better: The other line's moves, as text.
        chance: The winning chance as played, from 0 to 1.
        cost: How much higher it is with the other line.
        error: The standard error of `cost`.
        samples: The number of guesses.
    """

    better: tuple[str, ...]
    chance: float
    cost: float
    error: float
    samples: int

    @property
    def is_mistake(self) -> bool:
        """Whether the cost is too large to be noise, and large enough to show."""
        return self.cost > max(LEAST_COST, BEYOND_NOISE * self.error)


def find_rival(view: View, played: MoveSequence, seed: int, effort: float) -> Comparison | None:
    """Compare the expert's other lines with the one played, and return the best, if there is any.

    The best of several noisy results is too high on average, so measure it again with `compare`.
    """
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
    view: View,
    played: MoveSequence,
    rivals: Sequence[MoveSequence],
    seed: int,
    effort: float,
    fewest: int = FEWEST_SAMPLES,
) -> list[Comparison]:
    """Compare each rival with the line that was played, on the same guesses at the hidden cards.

    Args:
        view: The player's view before the decision.
        played: The moves that were made.
        rivals: Other sequences of moves. The result has one comparison for each.
        seed: Decides the guesses.
        effort: A multiple of what the expert spends on a move.
        fewest: The least number of guesses, whatever the effort.
    """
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


def _comparison(line: MoveSequence, outcomes: list[int], played: list[int]) -> Comparison:
    certain = int(CERTAIN)
    gains = [(one - other) / certain for one, other in zip(outcomes, played, strict=True)]
    error = stdev(gains) / sqrt(len(gains))
    return Comparison(tuple(map(str, line)), fmean(played) / certain, fmean(gains), error, len(gains))
