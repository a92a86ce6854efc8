"""A choice between two ways to go on, and the reasons that can be given for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from kibic.bots.memory import CardMemory
from kibic.bots.strategy import Notes
from kibic.core.game import Game, View
from kibic.core.move import Move
from kibic.locales import Translator

#: Moves that one player makes in a row, seeing nothing new in between.
MoveSequence = Sequence[Move]
#: What a value from 0 to 1 is of: the chance of winning, the prospects of a good place, or of a deal's score.
Measure = Literal["winning", "place", "deal"]


class Reason(NamedTuple):
    """A translated `sentence` for the player, and a `kind` that names it in any language."""

    kind: str
    sentence: str


class Choice(NamedTuple):
    """A recommended `line` and the `rival` that it was preferred to, with all that the mover knows.

    `rival` is empty if nothing else was worth a look.
    """

    view: View
    line: MoveSequence
    rival: MoveSequence
    memory: CardMemory
    notes: Notes


@dataclass(frozen=True)
class GameCoach:
    """What the coach knows of one game."""

    #: True statements that tell the line from its rival in what the bot weighs, the weightiest first.
    reasons: Callable[[Choice, Translator], Iterator[Reason]]
    #: What the bots play for under these rules.
    measure: Callable[[Mapping[str, Any]], Measure] = lambda rules: "winning"
    #: The same position, in a game that ends with its winner.
    until_first_winner: Callable[[Game], Game] = lambda game: game
    #: What plainly differs between the line and its rival, for a mistake that none of the reasons fits.
    contrast: Callable[[Choice, Translator], Iterator[Reason]] = lambda choice, t: iter(())
    #: The views before each move that the seat has made since it last saw something new, the earliest first.
    earlier_views: Callable[[View], Sequence[View]] = lambda view: ()
    #: What is left of a line planned at the first view at the second; None if it was not followed.
    rest_of: Callable[[MoveSequence, View, View], MoveSequence | None] = lambda line, start, view: None
