"""What happens in a game. An event holds its secrets until `seen_by` leaves them out."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import Card, card_from_text, card_texts


class Event:
    """Used as it is for events that say nothing but who: a pass, a missed turn."""

    def __init__(self, kind: str, seat: int | None) -> None:
        self.kind: Final = kind
        self.seat: Final = seat

    @property
    def ends_deal(self) -> bool:
        """Whether this event scores a deal of a match for points."""
        return False

    def seen_by(self, seat: int | None) -> "Event":
        """The event as a seat sees it; `None` is an onlooker."""
        return self

    def details(self) -> dict[str, Any]:
        return {}

    def to_dict(self) -> dict[str, Any]:
        return {"kind": self.kind, "seat": self.seat, **self.details()}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self.to_dict() == other.to_dict()

    def __hash__(self) -> int:
        return hash((self.kind, self.seat))

    def __repr__(self) -> str:
        shown = [f"{name}={value}" for name, value in self.to_dict().items() if name != "kind"]
        return f"<{self.kind} {' '.join(shown)}>"


def texts_if_seen(cards: tuple[Card, ...] | None) -> list[str] | None:
    return None if cards is None else card_texts(cards)


def cards_if_seen(texts: list[str] | None) -> tuple[Card, ...] | None:
    return None if texts is None else tuple([card_from_text(text) for text in texts])


@final
class Deal(Event):
    """`seat` starts. `cards` is every hand in seat order, or, once seen by a seat, its own."""

    def __init__(
        self, seat: int, deal: int, card: Card, count: int, cards: tuple[Card, ...] | None, holder: i64 = -1
    ) -> None:
        super().__init__("deal", seat)
        self.deal: Final = deal
        self.card: Final = card
        self.count: Final = count
        self.cards: Final = cards
        self.holder: Final[i64] = holder

    def seen_by(self, seat: int | None) -> Event:
        assert self.seat is not None
        if self.cards is None or seat is None or (self.holder >= 0 and self.holder != seat):
            return Deal(self.seat, self.deal, self.card, self.count, None)
        if self.holder >= 0:
            return self
        own = self.cards[seat * self.count : (seat + 1) * self.count]
        return Deal(self.seat, self.deal, self.card, self.count, own, seat)

    def details(self) -> dict[str, Any]:
        cards = texts_if_seen(self.cards)
        return {"deal": self.deal, "card": self.card.text, "count": self.count, "cards": cards}


@final
class Draw(Event):
    """`reason` is "turn", "penalty", "forgot" or "back". Only the drawer sees `cards`."""

    def __init__(self, seat: int, reason: str, count: int, cards: tuple[Card, ...] | None) -> None:
        super().__init__("draw", seat)
        self.reason: Final = reason
        self.count: Final = count
        self.cards: Final = cards

    def seen_by(self, seat: int | None) -> Event:
        assert self.seat is not None
        return self if seat == self.seat else Draw(self.seat, self.reason, self.count, None)

    def details(self) -> dict[str, Any]:
        return {"count": self.count, "cards": texts_if_seen(self.cards), "reason": self.reason}


@final
class Reshuffle(Event):
    """`count` cards from under the top of the pile become the stock. The draw that needed them follows."""

    def __init__(self, count: int) -> None:
        super().__init__("reshuffle", None)
        self.count: Final = count

    def details(self) -> dict[str, Any]:
        return {"count": self.count}


@final
class Over(Event):
    def __init__(self, winners: tuple[int, ...]) -> None:
        super().__init__("over", None)
        self.winners: Final = winners

    def details(self) -> dict[str, Any]:
        return {"winners": list(self.winners)}


# Made once each, which saves time and keeps a long history small.
_TURN_DRAWS: Final[list[Draw | None]] = [None] * (20 * 52)


def turn_draw(seat: i64, card: Card) -> Draw:
    event = _TURN_DRAWS[seat * 52 + card.index]
    if event is None:
        event = _TURN_DRAWS[seat * 52 + card.index] = Draw(seat, "turn", 1, (card,))
    return event


def shared_event_from_dict(data: dict[str, Any], viewer: int | None) -> Event:
    kind = data["kind"]
    if kind == "deal":
        upcard, own = card_from_text(data["card"]), cards_if_seen(data["cards"])
        return Deal(data["seat"], data["deal"], upcard, data["count"], own, -1 if viewer is None else viewer)
    if kind == "draw":
        return Draw(data["seat"], data["reason"], data["count"], cards_if_seen(data["cards"]))
    if kind == "reshuffle":
        return Reshuffle(data["count"])
    if kind == "over":
        return Over(tuple(data["winners"]))
    return Event(kind, data["seat"])
