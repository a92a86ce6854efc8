"""Finds melds and near-melds in a mask of cards, for all suits and ranks at once."""

from typing import Final

from mypy_extensions import i64

from kibic.core.cards import ACES, CLUBS, TWOS

# In a mask of *places* each suit has the run order A 3 4 ... K A in its thirteen bits.
_THREE_TO_KING: Final[i64] = ACES * 0x1FFC
_NOT_FIRST: Final[i64] = ACES * 0x1FFE
_NOT_LAST: Final[i64] = ACES * 0x0FFF


def _places(cards: i64) -> i64:
    aces = cards & ACES
    return ((cards & _THREE_TO_KING) >> 1) | aces | (aces << 12)


def _cards(places: i64) -> i64:
    return ((places << 1) & _THREE_TO_KING) | ((places | (places >> 12)) & ACES)


def _up(places: i64) -> i64:
    return (places << 1) & _NOT_FIRST


def _down(places: i64) -> i64:
    return (places >> 1) & _NOT_LAST


def _other_suits(cards: i64, at_least: i64) -> i64:
    """The cards whose rank is here in at least one, or two, other suits."""
    cards &= ~TWOS
    first = ((cards & (CLUBS * 0x4002001)) << 13) | (cards >> 39)
    second = ((cards & (CLUBS * 0x2001)) << 26) | (cards >> 26)
    third = ((cards & CLUBS) << 39) | (cards >> 13)
    if at_least == 1:
        return first | second | third
    return (first & second) | (first & third) | (second & third)


def completing(cards: i64) -> i64:
    """The cards that make a meld with two of these, without a two."""
    held = _places(cards)
    above, below = _up(held), _down(held)
    return _other_suits(cards, 2) | _cards((above & below) | (above & _up(above)) | (below & _down(below)))


def near(cards: i64) -> i64:
    """The cards that make a meld with one of these and a two."""
    held = _places(cards)
    above, below = _up(held), _down(held)
    return _other_suits(cards, 1) | _cards(above | below | _up(above) | _down(below))


def beside(cards: i64) -> i64:
    """The cards next to one of these in a run."""
    held = _places(cards)
    return _cards(_up(held) | _down(held))
