"""What a decision cost. Nothing here sees more than the view of the player who made it."""

from math import hypot, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from kibic.bots.decision import Decision
from kibic.bots.strategy import CERTAIN
from kibic.coach.choice import MoveSequence
from kibic.core.game import View
from kibic.core.move import Move

BATCH = 16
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


def find_rival(view: View, played: MoveSequence) -> tuple[list[Move], float] | None:
    """The expert's line and how much it values that above the one played, unless it is no better.

    The network can be wrong, so measure the difference with `compare` before calling it a mistake.
    """
    decision = Decision(view, 1)
    line, chance = decision.ranked_lines()[0]
    if set(line) == set(played):
        return None
    gain = chance - decision.chance_after(played)
    return (line, gain) if gain > 0 else None


def compare(view: View, played: MoveSequence, rival: MoveSequence, effort: float) -> Comparison:
    """Try a rival and the line that was played on the same guesses at the hidden cards.

    Args:
        view: The player's view before the decision.
        played: The moves that were made.
        rival: Another sequence of moves.
        effort: A multiple of what the master spends on a move.
    """
    decision = Decision(view, 2)
    as_played: list[int] = []
    other: list[int] = []
    while not other or int(decision.lookahead.work) < decision.bots.work * effort:
        decision.try_lines([list(played), list(rival)], [as_played, other], BATCH)
    certain = int(CERTAIN)
    gains = [(one - own) / certain for one, own in zip(other, as_played, strict=True)]
    # The guesses end in the network's values, so part of its error stays however many there are.
    error = hypot(stdev(gains) / sqrt(len(gains)), decision.bots.network_error / 2)
    return Comparison(tuple(map(str, rival)), fmean(as_played) / certain, fmean(gains), error, len(gains))
