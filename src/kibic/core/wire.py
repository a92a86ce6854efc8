"""The JSON data that every game sends. Its `wire.py` extends these shapes, and its `facts.py` fills them.

The docstrings are also the API's description, from which the browser's types are generated.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

# Before Python 3.12, pydantic cannot read the standard library's.
from typing_extensions import TypedDict

from kibic.core.errors import Refusal

#: An open map, so that a new option changes no shape.
Rules = dict[str, bool | int | str]


class ViewData(TypedDict):
    seat: int | None
    players: int
    rules: Rules
    to_move: int | None
    is_over: bool
    winners: list[int]
    hand: list[str]
    hand_sizes: list[int]
    top: str | None
    pile_size: int
    stock_size: int


class MoveData(TypedDict):
    text: str
    cards: list[str]


class DealEvent(TypedDict):
    """`seat` starts, `card` is turned up, and each hand has `count` cards. `cards` is yours."""

    kind: Literal["deal"]
    seat: int
    deal: int
    card: str
    count: int
    cards: list[str] | None


class DrawEvent(TypedDict):
    """Only the drawer sees `cards`."""

    kind: Literal["draw"]
    seat: int
    count: int
    cards: list[str] | None
    reason: str


class ReshuffleEvent(TypedDict):
    kind: Literal["reshuffle"]
    seat: None
    count: int


class OverEvent(TypedDict):
    kind: Literal["over"]
    seat: None
    winners: list[int]


SharedEvent = DealEvent | DrawEvent | ReshuffleEvent | OverEvent


class Standing(TypedDict):
    """Seats that tie share a `place`. `points` is null in a game without points."""

    seat: int
    place: int
    points: int | None


class OfferData(TypedDict):
    moves: list[str]


class Objection(TypedDict):
    """Why the cards cannot join your meld number `index`, or, if that is null, make a new one."""

    index: int | None
    code: str
    message: str


@dataclass(frozen=True)
class Shapes:
    """The types of one game's data: the `SHAPES` of its `wire.py`."""

    view: object
    event: object
    move: object
    facts: object
    #: None in a game where cards do not combine.
    offer: object = None


class Presenter(Protocol):
    """What a game's `facts.py` works out for a client that knows no rules."""

    def view_data(self, view: Any) -> dict[str, Any]:
        """What `view.to_dict()` gives, for orjson to write: parts may be encoded already."""

    def move_data(self, move: Any) -> MoveData:
        """The move as data. The result is shared, and must not be changed."""

    def facts_of(self, view: Any) -> object:
        """What the seat's prompt is made from, or None if it has only to watch."""

    def refused_with(self, view: Any, cards: Sequence[str]) -> Sequence[MoveData]:
        """The illegal moves that a player may try with these cards selected, to be told why not."""

    def objections_to(self, view: Any, cards: Sequence[str]) -> Mapping[int | None, Refusal]:
        """Why these cards cannot be laid anew (the key None), or join what the seat has laid, by number."""
