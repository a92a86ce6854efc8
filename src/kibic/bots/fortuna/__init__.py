"""How the bots play Fortuna Remi. The names here are those that every game's package has."""

from kibic.bots.fortuna.heuristic import FortunaHeuristic
from kibic.bots.fortuna.tuning import NUDGE_SIZES, tuning_score

__all__ = ["HEURISTIC", "NUDGE_SIZES", "tuning_score"]

HEURISTIC = FortunaHeuristic
