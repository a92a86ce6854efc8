"""What everyone at a Fortuna Remi table has seen of the hands: the piles taken, and the cards not wanted."""

from typing import final

from mypy_extensions import i64

from kibic.bots.strategy import Notes
from kibic.core.cards import Card
from kibic.core.events import Deal, Draw, Event, Reshuffle
from kibic.core.hand import Hand
from kibic.games.fortuna.events import Added, Discard, Melded, Take


def cards_shown(event: Event) -> tuple[Card, ...]:
    """The cards that an event takes out of its seat's hand."""
    if isinstance(event, Melded):
        return event.meld.cards
    if isinstance(event, Added):
        return (event.card,)
    return (event.card,) if isinstance(event, Discard) else ()


@final
class FortunaNotes(Notes):
    """`holds` has the cards that went into each hand with a pile. `lacks` are those thrown or not taken."""

    def __init__(self, players: i64) -> None:
        super().__init__(players)
        self.holds: list[Hand] = [Hand(0, 0, 0) for _ in range(players)]
        self.pile: list[Card] = []
        self.turns: i64 = 0

    def observe(self, event: Event) -> None:
        seat = event.seat
        if seat is None:
            if isinstance(event, Reshuffle):
                self.pile = self.pile[-1:]
        elif isinstance(event, Draw):
            if self.pile:
                self.lacks[seat] = i64(self.lacks[seat]) | self.pile[-1].bit
        elif isinstance(event, Take):
            for card in self.pile or [event.card]:
                self.holds[seat].add(card)
            self.pile = []
            self.lacks[seat] = 0
        elif isinstance(event, Deal):
            self.pile = [event.card]
        else:
            holds = self.holds[seat]
            for card in cards_shown(event):
                if holds.once & card.bit:
                    holds.remove(card)
            if isinstance(event, Discard):
                self.pile.append(event.card)
                self.lacks[seat] = i64(self.lacks[seat]) | event.card.bit
                self.turns += 1

    def copy(self) -> Notes:
        twin = FortunaNotes(0)
        twin.lacks, twin.pile, twin.turns = self.lacks.copy(), self.pile.copy(), self.turns
        twin.holds = [hand.copy() for hand in self.holds]
        return twin
