"""A choice between two ways to go on, and the reasons that can be given for it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kibic.bots.heuristic import Notes
from kibic.bots.memory import Memory
from kibic.core.game import Game, View
from kibic.core.move import Move
from kibic.locales import Translator

#: Moves that one player makes in a row, seeing nothing new in between.
Line = Sequence[Move]


class Reason(NamedTuple):
    kind: str
    sentence: str


class Choice(NamedTuple):
    """`rival` is what `line` was preferred to; it is empty if nothing else deserved a look."""

    view: View
    line: Line
    rival: Line
    memory: Memory
    notes: Notes


@dataclass(frozen=True)
class Kibic:
    """What the coach knows of one game."""

    #: True statements that tell the line from its rival in what the bot weighs, the weightiest first.
    reasons: Callable[[Choice, Translator], Iterator[Reason]]
    #: Whether these rules have the bots play for a good place and not just to win.
    for_places: Callable[[Mapping[str, Any]], bool] = lambda rules: False
    #: The same position, in a game that ends with its winner.
    race_to_win: Callable[[Game], Game] = lambda game: game
