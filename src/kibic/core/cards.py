"""The 52 cards. A set of cards is a mask with one bit a card: thirteen bits a suit, ace first."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

RANKS: Final = "A23456789TJQK"
SUITS: Final = "CDHS"

CLUBS: Final[i64] = (1 << 13) - 1
ACES: Final[i64] = 1 | 1 << 13 | 1 << 26 | 1 << 39
TWOS: Final[i64] = 2 | 2 << 13 | 2 << 26 | 2 << 39
THREES: Final[i64] = 4 | 4 << 13 | 4 << 26 | 4 << 39
ANY_CARD: Final[i64] = (1 << 52) - 1


# Phones follow a suit symbol with a variation selector.
_SUIT_LETTERS: Final = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def plain_word(word: str) -> str:
    """A card or suit as it is written on output."""
    return word.strip().translate(_SUIT_LETTERS).upper().replace("10", "T")


@final
@mypyc_attr(acyclic=True)
class Card:
    """A card, by its rank and suit. There is one object for each, shared by its twin from the other pack.

    It equals its text and hashes as it, and cards sort by suit and then by rank.

    >>> Card("q♠") == "QS", sorted([Card("2D"), Card("KC")])
    (True, [KC, 2D])
    """

    def __new__(cls, text: object) -> Card:
        if len(_BY_TEXT) < 52:
            return object.__new__(cls)
        return card_from_text(str(text))

    def __init__(self, text: object) -> None:
        word = plain_word(str(text))
        self.text: Final = word
        self.rank: Final = word[0]
        self.suit: Final = word[1]
        self.rank_index: Final[i64] = RANKS.index(word[0])
        self.suit_index: Final[i64] = SUITS.index(word[1])
        self.index: Final[i64] = self.suit_index * 13 + self.rank_index
        self.bit: Final[i64] = 1 << self.index
        self.same_rank: Final[i64] = ACES << self.rank_index
        self.same_suit: Final[i64] = CLUBS << (self.suit_index * 13)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, str) and self.text == other)

    def __hash__(self) -> int:
        return hash(self.text)

    def __lt__(self, other: Card) -> bool:
        return self.index < other.index

    def __le__(self, other: Card) -> bool:
        return self.index <= other.index

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return card_from_text, (self.text,)


_BY_TEXT: Final[dict[str, Card]] = {}
CARDS: Final[list[Card]] = [Card(rank + suit) for suit in SUITS for rank in RANKS]
_BY_TEXT.update({card.text: card for card in CARDS})


def find_card(word: str) -> Card | None:
    return _BY_TEXT.get(word) or _BY_TEXT.get(plain_word(word))


def card_from_text(word: str) -> Card:
    card = find_card(word)
    if card is None:
        raise ValueError(f"{word[:20]!r} is not a card: write a rank ({RANKS}) and a suit ({SUITS})")
    return card


def cards_from_text(text: str) -> list[Card]:
    return [card_from_text(word) for word in text.split()]


def card_texts(cards: Iterable[Card]) -> list[str]:
    return [card.text for card in cards]


def cards_to_text(cards: Iterable[Card]) -> str:
    return " ".join(card_texts(cards))


def suit_mask(suit_index: i64) -> i64:
    return CLUBS << (13 * suit_index)


def count_cards(mask: i64) -> i64:
    mask -= (mask >> 1) & 0x5555555555555
    mask = (mask & 0x3333333333333) + ((mask >> 2) & 0x3333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F
    mask += mask >> 8
    mask += mask >> 16
    return (mask + (mask >> 32)) & 0x3F


def first_card(mask: i64) -> Card:
    """The lowest card of a mask that is not empty. `mask &= mask - 1` then drops it."""
    return CARDS[count_cards((mask & -mask) - 1)]
