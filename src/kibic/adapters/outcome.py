"""How an adapted game ends, and what that is worth."""

from collections.abc import Sequence

from kibic.core.fields import whole_number

# The rules have no longest game, and random players may never finish one.
MAX_MOVES = 5000


def checked_cut_off(max_moves: object) -> int:
    return whole_number(max_moves, "max_moves", 1, 10**7)


def payoffs(winners: Sequence[int], players: int) -> list[float]:
    """Zero-sum: 1 for a sole winner, paid by the others alike. Without a winner nobody pays."""
    if not winners:
        return [0.0] * players
    won = (players / len(winners) - 1) / (players - 1)
    return [won if seat in winners else -1 / (players - 1) for seat in range(players)]
