"""How the bots play Makaó. The names here are those that every game's package has."""

from kibic.bots.makao.heuristic import MakaoHeuristic
from kibic.bots.makao.tuning import NUDGE_SIZES, tuning_score

__all__ = ["HEURISTIC", "NUDGE_SIZES", "tuning_score"]

HEURISTIC = MakaoHeuristic
