"""The 52 cards. A set of cards is a mask with one bit a card: thirteen bits a suit, ace first."""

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


@final
@mypyc_attr(acyclic=True)
class Card:
    """There is one object for each card, shared by its twin from the other pack."""

    def __init__(self, index: i64) -> None:
        self.index: Final[i64] = index
        self.rank_index: Final[i64] = index % 13
        self.suit_index: Final[i64] = index // 13
        self.rank: Final = RANKS[index % 13]
        self.suit: Final = SUITS[index // 13]
        self.text: Final = RANKS[index % 13] + SUITS[index // 13]
        self.bit: Final[i64] = 1 << index
        self.same_rank: Final[i64] = ACES << (index % 13)
        self.same_suit: Final[i64] = CLUBS << (index // 13 * 13)

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return card_from_text, (self.text,)


CARDS: Final[list[Card]] = [Card(index) for index in range(52)]

_BY_TEXT: Final = {card.text: card for card in CARDS}
# Phones follow a suit symbol with a variation selector.
_SUIT_LETTERS: Final = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def plain_word(word: str) -> str:
    """A card or suit as it is written on output."""
    return word.strip().translate(_SUIT_LETTERS).upper().replace("10", "T")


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
