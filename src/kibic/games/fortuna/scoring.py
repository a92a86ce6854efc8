"""What cards are worth (F11)."""

from typing import Final

from mypy_extensions import i64

from kibic.core.cards import ACES, TWOS, Card
from kibic.core.hand import Hand

QUEEN_OF_SPADES: Final[i64] = 1 << 50
THREES_TO_SEVENS: Final[i64] = ACES * 0b1111100


def face_value(card: Card) -> i64:
    """What a card costs in the hand, and scores in a meld unless it is a two or a low ace."""
    if card.bit & THREES_TO_SEVENS:
        return 5
    return 50 if card.bit == QUEEN_OF_SPADES else 10


def meld_value(card: Card, stands_for: Card, low_ace: bool) -> i64:
    if card.bit & TWOS:
        return 5 if low_ace or stands_for.bit & THREES_TO_SEVENS else 10
    return 1 if low_ace else face_value(card)


def hand_points(hand: Hand) -> i64:
    """What a hand costs when the deal ends, as a positive number."""
    return 10 * hand.size - 5 * hand.count_of(THREES_TO_SEVENS) + 40 * hand.count_of(QUEEN_OF_SPADES)
