"""Picks the refusal that explains best why a card cannot be played."""

from mypy_extensions import i64

from kibic.core.cards import Card
from kibic.core.errors import Refusal
from kibic.games.makao import refusals
from kibic.games.makao.house_rules import HouseRules
from kibic.games.makao.moves import FIRST_RANK, NO_REQUEST


def _worded(refusal: Refusal, house: HouseRules) -> Refusal:
    return refusals.UNDER_USUAL_POWERS[refusal] if house.has_usual_powers else refusal


def wrong_request(card: Card, asked: i64, house: HouseRules) -> Refusal | None:
    """Why a card cannot make this request, or has to make one; None if it is right."""
    if card.bit & house.powers.asks_suit:
        return None if 0 <= asked < FIRST_RANK else _worded(refusals.MUST_ASK_SUIT, house)
    if card.bit & house.powers.rank:
        return None if int(asked) in house.requests(card) else refusals.MUST_ASK_RANK
    return None if asked == NO_REQUEST else _worded(refusals.ASKS_NOTHING, house)


def penalty_pending(house: HouseRules) -> Refusal:
    return refusals.ANSWER_OR_CANCEL if house.cancels else _worded(refusals.PENALTY_PENDING, house)


def why_unfit(card: Card, asked: i64, is_penalty_pending: bool, house: HouseRules) -> Refusal:
    if not is_penalty_pending:
        if asked == NO_REQUEST:
            return refusals.NO_MATCH
        return _worded(refusals.WRONG_SUIT, house) if asked < FIRST_RANK else refusals.WRONG_RANK
    if card.bit & house.powers.draw:
        if not house.has_usual_powers:
            return refusals.PENALTY_NEEDS_MATCH
        return refusals.THREE_ON_TWO if card.rank == "3" else refusals.TWO_ON_THREE
    return refusals.ACE_ON_PENALTY if card.bit & house.cancels else penalty_pending(house)
