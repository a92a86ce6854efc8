"""Which of the engine's refusals fits a selection of cards, whose order and purpose nobody has stated."""

from collections import Counter
from collections.abc import Sequence

from kibic.core.cards import TWOS, Card
from kibic.core.errors import Refusal
from kibic.games.fortuna import refusals
from kibic.games.fortuna.melds import GROUP, HIGH, LOW, NO_END, PLACES, Meld, card_at

MOST_IN_GROUP = 4


def why_no_meld(cards: Sequence[Card]) -> Refusal:
    """Why cards that make no meld in any order do not, as the kind of meld that they are most like."""
    naturals = [card for card in cards if not card.bit & TWOS]
    if len(cards) < 3:
        return refusals.MELD_TOO_SHORT
    if not naturals:
        return refusals.ONLY_TWOS
    of_a_rank = max(Counter(card.rank_index for card in naturals).values())
    of_a_suit = max(Counter(card.suit_index for card in naturals).values())
    if of_a_rank == len(naturals):
        return refusals.GROUP_TOO_LONG if len(cards) > MOST_IN_GROUP else refusals.GROUP_REPEATS_SUIT
    if of_a_suit == len(naturals):
        return refusals.RUN_OUT_OF_ORDER
    if of_a_rank == of_a_suit:
        return refusals.NEITHER_RUN_NOR_GROUP
    return refusals.GROUP_MIXES_RANKS if of_a_rank > of_a_suit else refusals.RUN_MIXES_SUITS


def why_not_added(meld: Meld, cards: Sequence[Card]) -> Refusal:
    """Why cards that cannot all join a meld cannot."""
    kin = meld.anchor.same_rank if meld.low == GROUP else meld.anchor.same_suit
    if any(not card.bit & (kin | TWOS) for card in cards):
        return refusals.GROUP_MIXES_RANKS if meld.low == GROUP else refusals.RUN_MIXES_SUITS
    if meld.low == GROUP:
        return why_no_meld([*meld.cards, *cards])
    if len(cards) > 1:
        return refusals.RUN_OUT_OF_ORDER
    return meld.why_not(cards[0], end_meant(meld, cards[0]))


def end_meant(meld: Meld, card: Card) -> int:
    """The end of a meld at which a card was tried: an open one, unless the card would turn the corner."""
    if meld.low == GROUP:
        return NO_END
    suit = meld.anchor.suit_index
    if meld.place_beyond(HIGH) == PLACES:
        return HIGH if card is card_at(suit, 1) else LOW
    return LOW if meld.low == 0 and card is card_at(suit, PLACES - 2) else HIGH
