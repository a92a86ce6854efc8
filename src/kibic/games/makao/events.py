"""The events that only Makaó has."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import Card, card_from_text
from kibic.core.events import Event, shared_event_from_dict
from kibic.games.makao.moves import PLAY_PLACES, MakaoMove

MOST_PLAYERS: Final = 20


@final
class Play(Event):
    def __init__(self, seat: int, card: Card, suit: str | None, call: bool) -> None:
        super().__init__("play", seat)
        self.card: Final = card
        self.suit: Final = suit
        self.call: Final = call

    def details(self) -> dict[str, Any]:
        return {"card": self.card.text, "suit": self.suit, "call": self.call}


@final
class Out(Event):
    """A seat has gone out for good; `place` 1 is the winner's."""

    def __init__(self, seat: int, place: int) -> None:
        super().__init__("out", seat)
        self.place: Final = place

    def details(self) -> dict[str, Any]:
        return {"place": self.place}


PASSES: Final[list[Event]] = [Event("pass", seat) for seat in range(MOST_PLAYERS)]
SKIPS: Final[list[Event]] = [Event("skip", seat) for seat in range(MOST_PLAYERS)]
_PLAYS: Final[list[Play | None]] = [None] * (MOST_PLAYERS * int(PLAY_PLACES))


def play_event(seat: i64, card: Card, move: MakaoMove) -> Play:
    event = _PLAYS[seat * PLAY_PLACES + move.number]
    if event is None:
        event = _PLAYS[seat * PLAY_PLACES + move.number] = Play(seat, card, move.suit, move.call)
    return event


def event_from_dict(data: dict[str, Any], viewer: int | None) -> Event:
    if data["kind"] == "play":
        return Play(data["seat"], card_from_text(data["card"]), data["suit"], data["call"])
    if data["kind"] == "out":
        return Out(data["seat"], data["place"])
    return shared_event_from_dict(data, viewer)
