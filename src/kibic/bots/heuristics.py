"""Each game's heuristic, with the weights that `scripts/tune` found for that many players."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from kibic.bots.fortuna.heuristic import FortunaHeuristic
from kibic.bots.heuristic import Heuristic, Notes
from kibic.bots.makao.heuristic import MakaoHeuristic
from kibic.bots.memory import Memory
from kibic.core.game import View

Weights = dict[str, list[int]]

HEURISTICS: dict[str, Callable[[Weights], Heuristic]] = {"makao": MakaoHeuristic, "fortuna": FortunaHeuristic}


def weights_file(game: str) -> Path:
    return Path(__file__).with_name(game) / "weights.json"


def weights_for(game: str, players: int) -> Weights:
    """Two players have weights of their own; larger tables take the nearest that was tuned."""
    tuned: dict[str, Weights] = json.loads(weights_file(game).read_text(encoding="utf-8"))
    return tuned[min(tuned, key=lambda count: (abs(int(count) - players), -int(count)))]


@cache
def heuristic_for(game: str, players: int) -> Heuristic:
    return HEURISTICS[game](weights_for(game, players))


def recall(view: View, presume: bool = True) -> tuple[Memory, Notes]:
    return heuristic_for(view.game, view.players).recall(view, presume)
