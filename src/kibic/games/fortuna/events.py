"""The events that only Fortuna Remi has."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import CARDS, Card, card_from_text, card_texts
from kibic.core.events import Event, cards_if_seen, shared_event_from_dict, texts_if_seen
from kibic.games.fortuna.house_rules import MOST_PLAYERS
from kibic.games.fortuna.melds import Meld, meld_from_dict
from kibic.games.fortuna.scoring import face_value


@final
class Take(Event):
    """`card` is the top card, laid by the next event. Only the taker sees the buried `cards`."""

    def __init__(self, seat: int, card: Card, count: int, cards: tuple[Card, ...] | None) -> None:
        super().__init__("take", seat)
        self.card: Final = card
        self.count: Final = count
        self.cards: Final = cards

    def seen_by(self, seat: int | None) -> Event:
        assert self.seat is not None
        return self if seat == self.seat else Take(self.seat, self.card, self.count, None)

    def details(self) -> dict[str, Any]:
        return {"card": self.card.text, "count": self.count, "cards": texts_if_seen(self.cards)}


@final
class Melded(Event):
    def __init__(self, seat: int, index: int, meld: Meld) -> None:
        super().__init__("meld", seat)
        self.index: Final = index
        self.meld: Final = meld

    def details(self) -> dict[str, Any]:
        return {"index": self.index, "meld": self.meld.to_dict()}


@final
class Added(Event):
    """`meld` is as it lies with the card."""

    def __init__(self, seat: int, index: int, card: Card, end: str | None, meld: Meld) -> None:
        super().__init__("add", seat)
        self.index: Final = index
        self.card: Final = card
        self.end: Final = end
        self.meld: Final = meld

    def details(self) -> dict[str, Any]:
        return {"index": self.index, "card": self.card.text, "end": self.end, "meld": self.meld.to_dict()}


@final
class Discard(Event):
    def __init__(self, seat: int, card: Card) -> None:
        super().__init__("discard", seat)
        self.card: Final = card

    def details(self) -> dict[str, Any]:
        return {"card": self.card.text}


@final
class ScoreLine:
    """One seat's deal. Hands are shown when they are scored."""

    def __init__(self, melds: tuple[Meld, ...], hand: tuple[Card, ...], points: int, total: int) -> None:
        self.melds: Final = melds
        self.hand: Final = hand
        self.points: Final = points
        self.total: Final = total

    def to_dict(self) -> dict[str, Any]:
        return {
            "melds": [meld.to_dict() for meld in self.melds],
            "hand": card_texts(self.hand),
            "hand_values": [-int(face_value(card)) for card in self.hand],
            "points": self.points,
            "total": self.total,
        }


@final
class Score(Event):
    """`seat` went out, or is None if the stock ran dry."""

    def __init__(self, seat: int | None, deal: int, sheet: tuple[ScoreLine, ...]) -> None:
        super().__init__("score", seat)
        self.deal: Final = deal
        self.sheet: Final = sheet

    @property
    def ends_deal(self) -> bool:
        return True

    def details(self) -> dict[str, Any]:
        return {"deal": self.deal, "sheet": [line.to_dict() for line in self.sheet]}


_DISCARDS: Final[list[Discard]] = [Discard(seat, card) for seat in range(MOST_PLAYERS) for card in CARDS]


def discard_event(seat: i64, card: Card) -> Discard:
    return _DISCARDS[seat * 52 + card.index]


def _line_from_dict(data: dict[str, Any]) -> ScoreLine:
    melds = tuple([meld_from_dict(meld) for meld in data["melds"]])
    return ScoreLine(melds, cards_if_seen(data["hand"]) or (), data["points"], data["total"])


def event_from_dict(data: dict[str, Any], viewer: int | None) -> Event:
    kind, seat = data["kind"], data["seat"]
    if kind == "take":
        return Take(seat, card_from_text(data["card"]), data["count"], cards_if_seen(data["cards"]))
    if kind == "meld":
        return Melded(seat, data["index"], meld_from_dict(data["meld"]))
    if kind == "add":
        return Added(
            seat, data["index"], card_from_text(data["card"]), data["end"], meld_from_dict(data["meld"])
        )
    if kind == "discard":
        return Discard(seat, card_from_text(data["card"]))
    if kind == "score":
        return Score(seat, data["deal"], tuple([_line_from_dict(line) for line in data["sheet"]]))
    return shared_event_from_dict(data, viewer)
