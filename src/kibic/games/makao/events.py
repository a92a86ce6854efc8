"""The events that only Makaó has."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import Card, card_from_text, card_texts
from kibic.core.events import Event, cards_if_seen, shared_event_from_dict
from kibic.games.makao.moves import PLAY_PLACES, MakaoMove

MOST_PLAYERS: Final = 20


@final
class Play(Event):
    """`suit` or `rank` is what the card asks for, and `more` promises another card of its rank."""

    def __init__(
        self, seat: int, card: Card, suit: str | None, call: bool, rank: str | None = None, more: bool = False
    ) -> None:
        super().__init__("play", seat)
        self.card: Final = card
        self.suit: Final = suit
        self.call: Final = call
        self.rank: Final = rank
        self.more: Final = more

    def details(self) -> dict[str, Any]:
        details: dict[str, Any] = {"card": self.card.text, "suit": self.suit, "call": self.call}
        if self.rank is not None:
            details["rank"] = self.rank
        if self.more:
            details["more"] = True
        return details


@final
class Out(Event):
    """A seat has gone out for good; `place` 1 is the winner's."""

    def __init__(self, seat: int, place: int) -> None:
        super().__init__("out", seat)
        self.place: Final = place

    def details(self) -> dict[str, Any]:
        return {"place": self.place}


@final
class ScoreLine:
    """One seat's deal. `values` is what each card of the `hand` counts, before any doubling."""

    def __init__(self, hand: tuple[Card, ...], values: tuple[int, ...], points: int, total: int) -> None:
        self.hand: Final = hand
        self.values: Final = values
        self.points: Final = points
        self.total: Final = total

    def to_dict(self) -> dict[str, Any]:
        hand = card_texts(self.hand)
        return {"hand": hand, "hand_values": list(self.values), "points": self.points, "total": self.total}


@final
class Score(Event):
    """Ends a deal of a match for points. `seat` went out, on a wild card if the deal is `doubled`."""

    def __init__(self, seat: int, deal: int, doubled: bool, sheet: tuple[ScoreLine, ...]) -> None:
        super().__init__("score", seat)
        self.deal: Final = deal
        self.doubled: Final = doubled
        self.sheet: Final = sheet

    @property
    def ends_deal(self) -> bool:
        return True

    def details(self) -> dict[str, Any]:
        return {"deal": self.deal, "doubled": self.doubled, "sheet": [line.to_dict() for line in self.sheet]}


PASSES: Final[list[Event]] = [Event("pass", seat) for seat in range(MOST_PLAYERS)]
SKIPS: Final[list[Event]] = [Event("skip", seat) for seat in range(MOST_PLAYERS)]
_PLAYS: Final[list[Play | None]] = [None] * (MOST_PLAYERS * int(PLAY_PLACES))


def play_event(seat: i64, card: Card, move: MakaoMove) -> Play:
    event = _PLAYS[seat * PLAY_PLACES + move.number]
    if event is None:
        event = _PLAYS[seat * PLAY_PLACES + move.number] = Play(
            seat, card, move.suit, move.call, move.rank, move.more
        )
    return event


def _line_from_dict(data: dict[str, Any]) -> ScoreLine:
    return ScoreLine(
        cards_if_seen(data["hand"]) or (), tuple(data["hand_values"]), data["points"], data["total"]
    )


def event_from_dict(data: dict[str, Any], viewer: int | None) -> Event:
    if data["kind"] == "play":
        card, rank, more = card_from_text(data["card"]), data.get("rank"), data.get("more", False)
        return Play(data["seat"], card, data["suit"], data["call"], rank, more)
    if data["kind"] == "score":
        sheet = tuple([_line_from_dict(line) for line in data["sheet"]])
        return Score(data["seat"], data["deal"], data["doubled"], sheet)
    if data["kind"] == "out":
        return Out(data["seat"], data["place"])
    return shared_event_from_dict(data, viewer)
