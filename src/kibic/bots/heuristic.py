"""What a game's bot supplies: a memory of the history, and rules of thumb for any position."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.memory import Memory
from kibic.core.dice import Dice
from kibic.core.game import Game, View
from kibic.core.move import Move

CERTAIN: Final[i64] = 1 << 16  # Chances are whole numbers, so that every machine adds them alike.


@final
class Notes:
    """What the whole table has seen of each seat's hand, as a mask a seat."""

    def __init__(self, holds: list[int], lacks: list[int]) -> None:
        self.holds: Final = holds
        self.lacks: Final = lacks

    def copy(self) -> "Notes":
        return Notes(self.holds.copy(), self.lacks.copy())


def blank_notes(players: int) -> Notes:
    return Notes([0] * players, [0] * players)


class Heuristic:
    """It is handed imagined games, and looks only at what the seat to move could know of them."""

    def __init__(self, work: int, most_samples: int) -> None:
        """How far the expert looks at full effort: imagined moves a decision, and samples at most."""
        self.work: Final = work
        self.most_samples: Final = most_samples

    def recall(self, view: View, presume: bool) -> tuple[Memory, Notes]:
        """With `presume`, also what is likely of sensible players, and not only what is certain."""
        raise NotImplementedError

    def choose(self, game: Game, notes: Notes) -> Move:
        raise NotImplementedError

    def note(self, game: Game, notes: Notes, move: Move) -> None:
        """Take note of a move that is about to be made."""
        raise NotImplementedError

    def lines(self, game: Game, notes: Notes) -> list[list[Move]]:
        """The few ways to go on that deserve a closer look, the preferred one first."""
        raise NotImplementedError

    def chance(self, game: Game, seat: i64) -> i64:
        """A seat's chance to win, out of CERTAIN, once an imagined game has ended or been cut off."""
        raise NotImplementedError

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        raise NotImplementedError
