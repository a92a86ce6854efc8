"""What a game supplies for its bots: what a history tells, and its moves as features for a network.

A *line* is a sequence of moves that one player makes in a row, such as melds and then a discard.
"""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.memory import CardMemory
from kibic.bots.network import ONE
from kibic.core.dice import Dice
from kibic.core.events import Event
from kibic.core.game import Game, View
from kibic.core.move import Move

CERTAIN: Final[i64] = ONE  # Chances are whole numbers, so that every machine adds them alike.
UNSETTLED: Final[i64] = -(1 << 40)


class Notes:
    """What everyone has seen of each seat in this deal. `lacks` has a mask of the cards it seems to lack.

    Unlike a `CardMemory`, it is cheap enough to keep up to date while a game is played out.
    """

    def __init__(self, players: i64) -> None:
        self.lacks: list[int] = [0] * int(players)

    def observe(self, event: Event) -> None:
        """Take in the next event. Only what every seat sees of it may be used."""
        raise NotImplementedError

    def copy(self) -> "Notes":
        raise NotImplementedError


@final
class Candidate:
    """A line that is worth valuing. Its value is `known` plus the network's value of its `features`."""

    def __init__(self, moves: list[Move], features: list[int], known: i64) -> None:
        self.moves: Final = moves
        self.features: Final = features
        self.known: Final[i64] = known


class Strategy:
    """One game's part of the bots.

    Its methods are given games in which the hidden cards have been guessed, or in training are the true
    ones. So they must look only at what the seat to move could know.
    """

    def recall(self, view: View, presume: bool) -> CardMemory:
        """Work out what a view's history says about the hidden cards.

        With `presume`, the memory also holds what is likely of sensible players, not only what is certain.
        """
        raise NotImplementedError

    def blank_notes(self, game: Game) -> Notes:
        """Notes from before the deal's first event."""
        raise NotImplementedError

    def candidates(self, game: Game, notes: Notes, thorough: bool) -> list[Candidate]:
        """The lines among which the seat to move chooses. Without `thorough`, a quicker selection."""
        raise NotImplementedError

    def continuations(self, game: Game, notes: Notes, line: list[Move]) -> list[Candidate]:
        """Candidates that begin with a legal line, or none if the network cannot value it."""
        raise NotImplementedError

    def outcome(self, game: Game, events: list[Event], seat: i64) -> i64:
        """The value that a seat got from the deal with these events, or UNSETTLED while that is open."""
        raise NotImplementedError

    def chance(self, game: Game, seat: i64, value: i64, settled: bool) -> i64:
        """A seat's chance to win, out of CERTAIN, given its outcome or the value of a candidate."""
        raise NotImplementedError

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        """A beginner's move, with the slips decided by `dice`."""
        raise NotImplementedError


def play_line(game: Game, notes: Notes, moves: list[Move]) -> list[Event]:
    """Make legal moves, keep the notes up to date, and return all the events of the deal they were in."""
    events = game.events
    told: i64 = len(events)
    for move in moves:
        game.apply(move)
    for number in range(told, i64(len(events))):
        notes.observe(events[number])
    return events
