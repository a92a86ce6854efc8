"""Makaó as JSON data."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from kibic.core.wire import MoveData, Shapes, SharedEvent, ViewData

Situation = Literal[
    "watch",
    "wait_to_win",
    "wait_for_place",
    "wait_behind",
    "wait_for_turn",
    "play",
    "play_or_draw",
    "play_drawn",
    "play_more",
    "draw",
    "draw_again",
    "pass",
    "pass_drawn",
    "answer",
    "take_penalty",
    "answer_stop",
    "take_stop",
]


class MakaoView(ViewData):
    """`suit` or `rank` is what was asked for. Only the drawer sees `drawn`."""

    game: Literal["makao"]
    suit: str | None
    penalty: int
    has_drawn: bool
    drawn: str | None
    skips: list[int]
    finished: list[int]
    rank: NotRequired[str]
    direction: NotRequired[int]
    stopped: NotRequired[bool]
    more: NotRequired[bool]
    totals: NotRequired[list[int]]
    deal: NotRequired[int]


class MakaoMove(MoveData):
    """`text` is what to send. A play has its card in `cards`, and the `suit` or `rank` that it asks for."""

    kind: Literal["play", "draw", "pass"]
    suit: str | None
    rank: str | None
    call: bool
    more: bool


class PlayEvent(TypedDict):
    kind: Literal["play"]
    seat: int
    card: str
    suit: str | None
    call: bool
    rank: NotRequired[str]
    more: NotRequired[bool]


class NoCardEvent(TypedDict):
    """A pass, a missed turn, or what a card does to the turn."""

    kind: Literal["pass", "skip", "stop", "reverse", "again"]
    seat: int


class OutEvent(TypedDict):
    kind: Literal["out"]
    seat: int
    place: int


class MakaoScoreLine(TypedDict):
    hand: list[str]
    hand_values: list[int]
    points: int
    total: int


class MakaoScoreEvent(TypedDict):
    """Ends a deal of a match for points. `seat` went out."""

    kind: Literal["score"]
    seat: int
    deal: int
    doubled: bool
    sheet: list[MakaoScoreLine]


class RankAndSuit(TypedDict):
    rank: str
    suit: str


class Fitting(TypedDict):
    """What would fit on the pile, whether you hold it or not: whole suits, whole ranks, and other cards."""

    suits: list[str]
    ranks: list[str]
    cards: list[RankAndSuit]


class MakaoFacts(TypedDict):
    """`call` is `due` if your next turn can leave you one card, and `past` with one card.

    Send one of `refused` to be told why it is illegal. Each list in `together` may be played in one turn.
    `draws` is what taking the penalty gives, `place` what you wait for, and `ahead` whom you wait behind.
    """

    situation: Situation
    fitting: Fitting
    call: Literal["due", "past"] | None
    refused: list[MakaoMove]
    together: NotRequired[list[list[str]]]
    draws: NotRequired[int]
    place: NotRequired[int]
    ahead: NotRequired[int]


class PowerEntry(TypedDict):
    """A rank or one card, with the `cards` that it stands for. `count` is 0 unless the power gives cards."""

    name: str
    cards: list[str]
    kind: Literal["draw", "back", "suit", "wild", "rank", "skip", "stop", "reverse", "again"]
    count: int
    sentence: str


class Legend(TypedDict):
    """`sentences` has the house rules besides the powers."""

    powers: list[PowerEntry]
    sentences: list[str]


SHAPES = Shapes(
    MakaoView, SharedEvent | PlayEvent | NoCardEvent | OutEvent | MakaoScoreEvent, MakaoMove, MakaoFacts
)
