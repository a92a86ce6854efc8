"""Finds a game's heuristic by the game's name: it is `HEURISTIC` in the package `kibic.bots.<game>`."""

from functools import cache

from kibic.bots.heuristic import Heuristic, Notes
from kibic.bots.memory import CardMemory
from kibic.bots.weights import WeightTable, weights_for
from kibic.core.game import View
from kibic.games.catalogue import part


def heuristic_with(game: str, weights: WeightTable) -> Heuristic:
    """Make the named game's heuristic with weights of your choice, as tuning does."""
    heuristic: Heuristic = part("kibic.bots", game).HEURISTIC(weights)
    return heuristic


@cache
def heuristic_for(game: str, players: int) -> Heuristic:
    """Return the heuristic that the built-in bots use in the named game, with this many players."""
    return heuristic_with(game, weights_for(game, players))


def recall(view: View, presume: bool = True) -> tuple[CardMemory, Notes]:
    """Work out what a view's history says about the hidden cards. See `Heuristic.recall`."""
    return heuristic_for(view.game, view.players).recall(view, presume)
