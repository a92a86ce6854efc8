"""An unordered holding of cards from two packs."""

from collections.abc import Iterable, Iterator
from typing import Any, final

from mypy_extensions import i64, mypyc_attr

from kibic.core.cards import Card, cards_to_text, count_cards, find_card, first_card


@final
@mypyc_attr(acyclic=True)
class Hand:
    """Reads like a list that is sorted by suit and rank; `in` takes a card or its text."""

    def __init__(self, once: i64 = 0, twice: i64 = 0, size: i64 = 0) -> None:
        self.once: i64 = once  # Cards held at all.
        self.twice: i64 = twice  # Cards held together with their twin.
        self.size: i64 = size

    def add(self, card: Card) -> None:
        self.twice |= self.once & card.bit
        self.once |= card.bit
        self.size += 1

    def remove(self, card: Card) -> None:
        """The card must be held."""
        if self.twice & card.bit:
            self.twice ^= card.bit
        else:
            self.once ^= card.bit
        self.size -= 1

    def count_of(self, mask: i64) -> i64:
        return count_cards(self.once & mask) + count_cards(self.twice & mask)

    def cards_of(self, mask: i64) -> list[Card]:
        cards: list[Card] = []
        mask &= self.once
        while mask:
            card = first_card(mask)
            mask &= mask - 1
            cards.append(card)
            if self.twice & card.bit:
                cards.append(card)
        return cards

    def cards(self) -> list[Card]:
        return self.cards_of(self.once)

    def copy(self) -> "Hand":
        return Hand(self.once, self.twice, self.size)

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards())

    def __getitem__(self, place: Any) -> Any:
        return self.cards()[place]

    def __len__(self) -> int:
        return self.size

    def __contains__(self, card: object) -> bool:
        found = find_card(card) if isinstance(card, str) else card
        return isinstance(found, Card) and self.once & found.bit != 0

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Hand) and self.once == other.once and self.twice == other.twice

    def __repr__(self) -> str:
        return cards_to_text(self.cards())

    def __reduce__(self) -> tuple[Any, ...]:
        return Hand, (self.once, self.twice, self.size)


def hand_of(cards: Iterable[Card]) -> Hand:
    hand = Hand()
    for card in cards:
        hand.add(card)
    return hand
