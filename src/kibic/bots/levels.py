from typing import Protocol

from kibic.core.dice import Dice
from kibic.core.game import View
from kibic.core.move import Move

BOT_LEVELS = ("random", "beginner", "steady", "expert")


class Bot(Protocol):
    def choose(self, view: View) -> Move: ...


class _Interim:
    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        moves = [m for m in moves if m.kind in ("meld", "add", "take") or m.text.endswith("makao")] or moves
        return moves[self.dice.below(len(moves))]


def bot(level: str, seed: int | None = None) -> Bot:
    return _Interim(seed or 0)
