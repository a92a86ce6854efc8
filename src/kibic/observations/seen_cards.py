"""What the public events of a deal say about cards that are now out of sight."""

from typing import final

from mypy_extensions import i64

from kibic.core.cards import Card
from kibic.core.hand import Hand


@final
class SeenCards:
    """The cards known to be in the `pile`, and those `held` by each seat since it took the pile."""

    def __init__(self, players: i64) -> None:
        self.pile = Hand(0, 0, 0)
        self.top: Card | None = None
        self.held = [Hand(0, 0, 0) for _ in range(players)]

    def deal(self, upcard: Card) -> None:
        self.held = [Hand(0, 0, 0) for _ in self.held]
        self.top = upcard
        self.reshuffle()

    def reshuffle(self) -> None:
        self.pile = Hand(0, 0, 0)
        if self.top is not None:
            self.pile.add(self.top)

    def put_on_pile(self, card: Card) -> None:
        self.pile.add(card)
        self.top = card

    def take_pile(self, seat: i64) -> None:
        for card in self.pile.cards():
            self.held[seat].add(card)
        self.pile = Hand(0, 0, 0)
        self.top = None

    def leave_hand(self, seat: i64, card: Card) -> None:
        """Record that a seat laid a card. If one like it was known to be held, that is no longer certain."""
        if self.held[seat].once & card.bit:
            self.held[seat].remove(card)
