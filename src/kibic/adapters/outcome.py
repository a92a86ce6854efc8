"""How an adapted game ends, and what that is worth."""

from collections.abc import Sequence

from kibic.core.fields import whole_number

# The rules have no longest game, and random players may never finish one.
MAX_MOVES = 5000


def checked_cut_off(max_moves: object) -> int:
    """Return `max_moves`, or raise ValueError if it is not a whole number in range."""
    return whole_number(max_moves, "max_moves", 1, 10**7)


def payoffs(winners: Sequence[int], players: int) -> list[float]:
    """Return each seat's reward. They add up to 0: a sole winner gets 1, paid equally by the others.

    >>> payoffs([0], 3)
    [1.0, -0.5, -0.5]
    >>> payoffs([], 2)
    [0.0, 0.0]
    """
    if not winners:
        return [0.0] * players
    won = (players / len(winners) - 1) / (players - 1)
    return [won if seat in winners else -1 / (players - 1) for seat in range(players)]
