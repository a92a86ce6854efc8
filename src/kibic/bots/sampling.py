"""Whole games that fit a view, for search."""

from kibic.bots.catalogue import recall
from kibic.core.dice import Dice
from kibic.core.game import Game, View
from kibic.core.shuffle import checked_seed


def sample_game(view: View, seed: int) -> Game:
    """Guess the hidden cards: return a whole game that shows this view and fits its history.

    Args:
        view: Any seat's view, or an onlooker's.
        seed: Decides the guess, and the shuffles that come later in that game.

    >>> import kibic
    >>> view = kibic.new_game("makao", seed=1).view(0)
    >>> kibic.sample_game(view, seed=7).view(0) == view
    True
    """
    game = recall(view, presume=False).guess(Dice(checked_seed(seed)))
    game.dice = None
    game.seed = checked_seed(seed)
    game.events = list(view.history)
    game.mark_start()
    return game
