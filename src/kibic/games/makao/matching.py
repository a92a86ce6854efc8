"""Which cards go on the pile (M3, M5, M6, H3, H4, H6, H9)."""

from mypy_extensions import i64

from kibic.core.cards import Card
from kibic.games.makao.house_rules import HouseRules
from kibic.games.makao.moves import NO_REQUEST, cards_asked


def matches(top: Card, wild: i64) -> i64:
    """The cards that go on a top card when nothing is asked for or pending."""
    return top.same_rank | top.same_suit | wild


def fitting(top: Card, asked: i64, penalty_pending: bool, house: HouseRules) -> i64:
    """The cards that may start a turn on this top card, when no stop is pending."""
    if penalty_pending:
        answers = (top.same_rank | top.same_suit) & house.powers.draw
        return answers | house.cancels & (top.same_suit | house.powers.wild)
    if asked == NO_REQUEST:
        return matches(top, house.powers.wild)
    if top.bit & house.powers.asks:
        return cards_asked(asked) | top.same_rank | house.powers.wild
    # Only a typed position has a request on a card that makes none.
    return cards_asked(asked) | house.powers.asks_suit


def stop_answers(top: Card, house: HouseRules) -> i64:
    return (top.same_rank | top.same_suit) & house.powers.stop


def companions(card: Card, house: HouseRules) -> i64:
    """The cards that may follow this one in the same turn: those of its rank and power."""
    return card.same_rank & house.powers.of(card).cards
