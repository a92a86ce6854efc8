"""A puzzle, how a turn is measured in it, and the file that holds them all."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Literal, NamedTuple

from kibic.core.cards import card_texts
from kibic.core.game import Game
from kibic.games.fortuna.house_rules import PACK
from kibic.games.fortuna.rules import Fortuna
from kibic.starting import from_position

FILE = Path(__file__).with_name("fortuna.json")
GRADES = 5
#: The seat of whoever solves a puzzle.
SOLVER = 0

#: "points": lay the most. "out": go out. "pile": take the pile or draw, for the best melds minus hand.
Kind = Literal["points", "out", "pile"]


class Puzzle(NamedTuple):
    """One turn under the usual rules. It holds no card that plays no part, so none can be relied on.

    Attributes:
        kind: What is asked.
        grade: From 1, the easiest, to `GRADES`.
        hand: The solver's cards.
        melds: Each seat's melds.
        others: How many cards each other seat holds.
        pile: The pile from the top down, as far as it is shown.
        pile_size: How many cards the pile has.
        draw: The top of the stock, if the turn begins before the draw.
        best: The best `result_of` a turn.
        answer: One line that reaches it.
    """

    kind: Kind
    grade: int
    hand: str
    melds: list[list[str]]
    others: list[int]
    pile: str
    pile_size: int
    draw: str
    best: int
    answer: list[str]

    @property
    def id(self) -> str:
        """Made from the position, so that players' results stay true when the file is made anew."""
        position = json.dumps([self.kind, self.hand, self.melds, self.pile])
        return hashlib.sha256(position.encode()).hexdigest()[:8]

    def game(self) -> Game:
        """Return the position, with whatever cards are left over in the hidden places."""
        laid = [card for melds in self.melds for meld in melds for card in meld.split()[1:]]
        named = [*self.hand.split(), *self.pile.split(), *self.draw.split(), *laid]
        rest = (Counter(card_texts(PACK.cards)) - Counter(named)).elements()
        hands = [" ".join(islice(rest, size)) for size in self.others]
        pile = [*self.pile.split(), *islice(rest, self.pile_size - len(self.pile.split()))]
        position = {
            "game": "fortuna",
            "hands": [self.hand, *hands],
            "melds": self.melds,
            "pile": " ".join(pile),
            "stock": " ".join([*self.draw.split(), *rest]),
            "has_drawn": not self.draw,
        }
        return from_position(position, seed=0)

    def result_of(self, moves: Iterable[str]) -> int:
        """Return what these moves come to: the points laid, minus the cards left, or melds minus hand."""
        # An imagined game stops with its deal, so the cards still lie there after going out.
        game = self.game().imagine(0)
        assert isinstance(game, Fortuna)
        before = sum(meld.points for meld in game.melds[SOLVER])
        for move in moves:
            game.play(move)
        if self.kind == "points":
            return int(sum(meld.points for meld in game.melds[SOLVER]) - before)
        return -len(game.hands[SOLVER]) if self.kind == "out" else int(game.points(SOLVER))


@cache
def all_puzzles() -> dict[str, Puzzle]:
    """Return every puzzle by its id."""
    puzzles = (Puzzle(*fields) for fields in json.loads(FILE.read_text(encoding="ascii")))
    return {puzzle.id: puzzle for puzzle in puzzles}


def file_text(puzzles: Iterable[Puzzle]) -> str:
    """Return what `FILE` holds for these puzzles: a JSON array, with a line for each."""
    return "[\n" + ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in puzzles) + "\n]\n"
