"""Whole games that fit a view, for search."""

from kibic.bots.heuristics import recall
from kibic.core.dice import Dice
from kibic.core.game import Game, View
from kibic.core.shuffle import checked_seed


def sample_game(view: View, seed: int) -> Game:
    """A game that shows this view, with the hidden cards dealt at random to fit its history."""
    memory, _ = recall(view, presume=False)
    game = memory.guess(Dice(checked_seed(seed)))
    game.dice = None
    game.seed = checked_seed(seed)
    game.events = list(view.history)
    game.first_position = game.position()
    return game
