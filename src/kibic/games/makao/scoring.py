"""What a deal scores in a match for points (H11)."""

from typing import Final

from mypy_extensions import i64

from kibic.core.cards import Card
from kibic.games.makao.powers import Powers

GOING_OUT: Final[i64] = -40


def card_points(card: Card, powers: Powers) -> i64:
    """What a card left in the hand counts against its holder."""
    if card.bit & powers.wild:
        return 25
    if card.bit & powers.plain and card.rank.isdigit():
        return int(card.rank)
    return 10
