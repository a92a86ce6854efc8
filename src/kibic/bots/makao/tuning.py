"""What `scripts/tune` needs to know about Makaó."""

from kibic.bots.heuristic import CERTAIN, Heuristic
from kibic.core.game import Game

#: How far a trial moves each weight; "*" is for those not named.
NUDGE_SIZES = {
    "*": 25,
    "same_suit": 8,
    "penalty_size": 10,
    "take_penalty": 80,
    "keep_drawn": 50,
    "own_keep": 50,
}


def tuning_score(heuristic: Heuristic, game: Game, seat: int) -> float:
    """Return a seat's share of the win after a play-out, as a percentage."""
    return 100 * int(heuristic.chance(game, seat)) / int(CERTAIN)
