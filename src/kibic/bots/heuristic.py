"""What a game's bot supplies: a memory of the history, and rules of thumb for any position."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.memory import CardMemory
from kibic.core.dice import Dice
from kibic.core.game import Game, View
from kibic.core.move import Move

CERTAIN: Final[i64] = 1 << 16  # Chances are whole numbers, so that every machine adds them alike.


@final
class Notes:
    """What everyone has seen of each seat's hand: masks of cards that it `holds` and seems to lack.

    Unlike a `CardMemory`, it is cheap enough to keep up to date during a play-out.
    """

    def __init__(self, holds: list[int], lacks: list[int]) -> None:
        self.holds: Final = holds
        self.lacks: Final = lacks

    def copy(self) -> "Notes":
        return Notes(self.holds.copy(), self.lacks.copy())


def blank_notes(players: int) -> Notes:
    """Return notes that say nothing about any seat."""
    return Notes([0] * players, [0] * players)


class Heuristic:
    """Rules of thumb for one game, on which every level but `random` is built.

    Its methods are given imagined games, in which every card has been guessed. They must look only at
    what the seat to move could know.
    """

    def __init__(self, work: int, most_samples: int) -> None:
        """Set the expert's budget a decision: `work` imagined moves, on at most `most_samples` guesses."""
        self.work: Final = work
        self.most_samples: Final = most_samples

    def recall(self, view: View, presume: bool) -> tuple[CardMemory, Notes]:
        """Work out what a view's history says about the hidden cards.

        With `presume`, the memory also holds what is likely of sensible players. Without it, only
        what is certain.
        """
        raise NotImplementedError

    def choose(self, game: Game, notes: Notes) -> Move:
        """Return the move that the rules of thumb prefer for the seat to move."""
        raise NotImplementedError

    def note(self, game: Game, notes: Notes, move: Move) -> None:
        """Update `notes` with what a move reveals. Call it before the move is made."""
        raise NotImplementedError

    def lines(self, game: Game, notes: Notes) -> list[list[Move]]:
        """Return the few sequences of own moves that are worth searching, the preferred one first."""
        raise NotImplementedError

    def chance(self, game: Game, seat: i64) -> i64:
        """A seat's chance to win, out of CERTAIN, once an imagined game has ended or been cut off."""
        raise NotImplementedError

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        """Return a beginner's move, with the slips decided by `dice`."""
        raise NotImplementedError
