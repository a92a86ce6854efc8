"""Which cards go on the pile (M3, M5, M6)."""

from typing import Final

from mypy_extensions import i64

from kibic.core.cards import ACES, THREES, TWOS, Card, suit_mask
from kibic.core.errors import Refusal
from kibic.games.makao import refusals
from kibic.games.makao.moves import NO_SUIT
from kibic.games.makao.options import HouseRules

PENALTY_CARDS: Final[i64] = TWOS | THREES


def fitting(top: Card, asked: i64, penalty_pending: bool, house: HouseRules) -> i64:
    wild: i64 = 0
    if house.wild_aces:
        wild = ACES
    if penalty_pending:
        answers = (top.same_rank | top.same_suit) & PENALTY_CARDS
        return answers | wild | (top.same_suit & ACES) if house.ace_stops_penalty else answers
    if asked != NO_SUIT:
        return suit_mask(asked) | ACES
    return top.same_rank | top.same_suit | wild


def why_unfit(card: Card, asked: i64, penalty_pending: bool, house: HouseRules) -> Refusal:
    if not penalty_pending:
        return refusals.NO_MATCH if asked == NO_SUIT else refusals.WRONG_SUIT
    if card.bit & THREES:
        return refusals.THREE_ON_TWO
    if card.bit & TWOS:
        return refusals.TWO_ON_THREE
    if card.bit & ACES and house.ace_stops_penalty:
        return refusals.ACE_ON_PENALTY
    return refusals.PENALTY_PENDING
