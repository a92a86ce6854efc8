"""Plans a turn's melds as a whole, by a beam search over melds of three and adds."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.fortuna.appraisal import POINT, Appraisal, open_ends
from kibic.bots.fortuna.patterns import completing
from kibic.core.cards import TWOS, first_card
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.games.fortuna.listing import list_adds, list_melds
from kibic.games.fortuna.melds import Meld
from kibic.games.fortuna.moves import FortunaMove
from kibic.games.fortuna.scoring import face_value, hand_points

BEAM_WIDTH: Final = 12


@final
class Plan:
    """Moves that lay cards, with the hand and melds that they leave and the points that they gain."""

    def __init__(self, moves: list[Move], hand: Hand, melds: list[Meld], points: i64) -> None:
        self.moves: Final = moves
        self.hand: Final = hand
        self.melds: Final = melds
        self.points: Final[i64] = points

    def then(self, move: Move) -> "Plan":
        """Return this plan with one more meld or add."""
        assert isinstance(move, FortunaMove)
        hand, melds = self.hand.copy(), self.melds.copy()
        if move.meld is not None:
            for card in move.meld.cards:
                hand.remove(card)
            melds.append(move.meld)
            return Plan([*self.moves, move], hand, melds, self.points + move.meld.points)
        assert move.card is not None
        hand.remove(move.card)
        before = melds[move.target]
        after = melds[move.target] = before.with_card(move.card, move.side)
        return Plan([*self.moves, move], hand, melds, self.points + after.points - before.points)


def all_ends(melds: list[Meld], repeat_suits: bool) -> i64:
    """Return the mask of cards, twos apart, that can be added to any of these melds."""
    ends: i64 = 0
    for meld in melds:
        ends |= open_ends(meld, repeat_suits)
    return ends


def laying_moves(hand: Hand, melds: list[Meld], repeat_suits: bool) -> list[Move]:
    """Return the melds of three and the adds that a hand can lay, given its owner's melds."""
    moves: list[Move] = []
    if hand.once & (TWOS | completing(hand.once)) or (repeat_suits and hand.twice):
        list_melds(moves, hand, repeat_suits, None)
    list_adds(moves, hand.once, melds, repeat_suits, False)
    return moves


def _worth(plan: Plan, ends: i64, appraisal: Appraisal | None) -> i64:
    """A plan's worth at the end of the turn, after its best discard."""
    hand = plan.hand
    best: i64 = 0 if appraisal is None else appraisal.going_out()
    cards = hand.once if hand.size > 1 else 0
    first = True
    while cards:
        card = first_card(cards)
        cards &= cards - 1
        if appraisal is None:
            worth = POINT * (face_value(card) - hand_points(hand))
        else:
            worth = appraisal.after_discard(hand, ends, card)
        if first or worth > best:
            best, first = worth, False
    return POINT * plan.points + best


def best_plan(hand: Hand, melds: list[Meld], repeat_suits: bool, appraisal: Appraisal | None) -> Plan:
    """The plan that leaves the best turn by an appraisal, or with none, that scores most at once."""
    best = Plan([], hand, melds, 0)
    best_worth = _worth(best, all_ends(melds, repeat_suits), appraisal)
    # Only plans that leave equally many cards compete for a place in the beam.
    by_size: list[list[Plan]] = [[] for _ in range(hand.size)] + [[best]]
    for size in range(hand.size, -1, -1):
        for plan in _most_promising(by_size[size], repeat_suits):
            worth = _worth(plan, all_ends(plan.melds, repeat_suits), appraisal)
            if worth > best_worth:
                best, best_worth = plan, worth
            for move in laying_moves(plan.hand, plan.melds, repeat_suits):
                longer = plan.then(move)
                by_size[longer.hand.size].append(longer)
    return best


def _most_promising(plans: list[Plan], repeat_suits: bool) -> list[Plan]:
    if len(plans) < 2:
        return plans
    ranked: dict[tuple[int, int, int], tuple[int, int]] = {}
    for number, plan in enumerate(plans):
        hand, ends = plan.hand, all_ends(plan.melds, repeat_suits)
        ready = hand.once & (completing(hand.once) | ends)
        promise = plan.points + 7 * hand.count_of(ready) + 25 * hand.count_of(TWOS)
        key = (int(hand.once), int(hand.twice), int(ends))
        if key not in ranked or -promise < ranked[key][0]:
            ranked[key] = (-promise, number)
    return [plans[number] for _, number in sorted(ranked.values())[:BEAM_WIDTH]]
