"""Fortuna Remi as JSON data."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from kibic.core.wire import MoveData, OfferData, Shapes, SharedEvent, ViewData


class Meld(TypedDict):
    """`stands_for` is null but for a two: a card in a run, a rank in a group."""

    kind: Literal["run", "group"]
    cards: list[str]
    stands_for: list[str | None]
    values: list[int]
    points: int


class FortunaView(ViewData):
    """`melds` has a list for each seat."""

    game: Literal["fortuna"]
    has_drawn: bool
    melds: list[list[Meld]]
    totals: list[int]
    deal: int
    reshuffled: int


class FortunaMove(MoveData):
    """`text` is what to send. A take's `cards` include the pile's top card. `index` is the meld added to."""

    kind: Literal["draw", "take", "meld", "add", "discard"]
    index: int | None


class TakeEvent(TypedDict):
    """`card` is laid by the next event. Only the taker sees the buried `cards`."""

    kind: Literal["take"]
    seat: int
    card: str
    count: int
    cards: list[str] | None


class MeldEvent(TypedDict):
    kind: Literal["meld"]
    seat: int
    index: int
    meld: Meld


class AddEvent(TypedDict):
    kind: Literal["add"]
    seat: int
    index: int
    card: str
    end: Literal["low", "high"] | None
    meld: Meld


class DiscardEvent(TypedDict):
    kind: Literal["discard"]
    seat: int
    card: str


class ScoreLine(TypedDict):
    melds: list[Meld]
    hand: list[str]
    hand_values: list[int]
    points: int
    total: int


class ScoreEvent(TypedDict):
    """`seat` went out, or is null if the stock ran dry."""

    kind: Literal["score"]
    seat: int | None
    deal: int
    sheet: list[ScoreLine]


class Preview(TypedDict):
    """The most points that the cards gain as a new `meld`, and by an `add` to the melds that it `joins`."""

    meld: NotRequired[int]
    add: NotRequired[int]
    joins: NotRequired[list[int]]


class Selections(TypedDict):
    """`listed` has every selection of `up_to` cards that can be laid, with the top card before the draw.

    Its key is the cards, each replaced by its entry in `alike` if it has one, sorted and joined by spaces.
    """

    listed: dict[str, Preview]
    up_to: int
    alike: dict[str, str]


class FortunaFacts(TypedDict):
    """`cheapest_take` spends the fewest twos. Send one of `refused` to be told why it is illegal."""

    cheapest_take: FortunaMove | None
    refused: list[FortunaMove]
    selections: Selections


class FortunaOffer(OfferData):
    """One way to lay the cards: its `moves` in order, the `meld` that results, and the `points` gained."""

    kind: Literal["meld", "add", "take", "take_add"]
    moves_data: list[FortunaMove]
    index: int | None
    meld: Meld
    points: int


SHAPES = Shapes(
    FortunaView,
    SharedEvent | TakeEvent | MeldEvent | AddEvent | DiscardEvent | ScoreEvent,
    FortunaMove,
    FortunaFacts,
    FortunaOffer,
)
