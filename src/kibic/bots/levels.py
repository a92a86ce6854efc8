"""The built-in bots. Each keeps nothing between moves, so a seed and a view decide its move."""

from reprlib import repr as brief
from typing import Protocol

from kibic.bots.expert import think
from kibic.bots.heuristic import blank_notes
from kibic.bots.heuristics import heuristic_for
from kibic.bots.luck import dice_for
from kibic.bots.memory import glance
from kibic.core.game import View
from kibic.core.move import Move
from kibic.starting import seed_or_secret


class Bot(Protocol):
    def choose(self, view: View) -> Move | str:
        """A legal move for the seat whose view this is."""


class BuiltInBot:
    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed_or_secret(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise ValueError("a bot needs the view of the seat to move")
        return moves[0] if len(moves) == 1 else self.decide(view)

    def decide(self, view: View) -> Move:
        raise NotImplementedError


class Random(BuiltInBot):
    def decide(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[dice_for(view, self.seed).below(len(moves))]


class Beginner(BuiltInBot):
    def decide(self, view: View) -> Move:
        dice = dice_for(view, self.seed)
        return heuristic_for(view.game, view.players).beginner_move(glance(view).guess(dice), dice)


class Steady(BuiltInBot):
    """The expert's rules of thumb, without its memory or its search."""

    def decide(self, view: View) -> Move:
        game = glance(view).guess(dice_for(view, self.seed))
        return heuristic_for(view.game, view.players).choose(game, blank_notes(view.players))


class Expert(BuiltInBot):
    def decide(self, view: View) -> Move:
        return think(view, self.seed).move


_LEVELS: dict[str, type[BuiltInBot]] = {
    "random": Random,
    "beginner": Beginner,
    "steady": Steady,
    "expert": Expert,
}
BOT_LEVELS = tuple(_LEVELS)


def bot(level: str, seed: int | None = None) -> BuiltInBot:
    if level not in BOT_LEVELS:
        raise ValueError(f"there is no bot {brief(level)}: choose from {', '.join(BOT_LEVELS)}")
    return _LEVELS[level](seed)
