"""Plans a turn's melds as a whole, by a beam search over melds of three and adds."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.fortuna.patterns import completing, near
from kibic.core.cards import TWOS, count_cards
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.games.fortuna.listing import list_adds, list_melds
from kibic.games.fortuna.melds import GROUP, HIGH, LOW, NO_END, Meld
from kibic.games.fortuna.moves import FortunaMove
from kibic.games.fortuna.scoring import face_value, hand_points

WIDEST_BEAM: Final = 12


def open_ends(meld: Meld, repeat_suits: bool) -> i64:
    """The cards other than twos that a meld takes."""
    if meld.low == GROUP:
        return meld.takes(NO_END, repeat_suits) & ~TWOS
    return (meld.takes(LOW, repeat_suits) | meld.takes(HIGH, repeat_suits)) & ~TWOS


@final
class Plan:
    """Moves that lay cards, with the hand and melds that they leave and the points that they gain.

    `ends` is the mask of cards, twos apart, that those melds take. `promise` is a rough worth in points,
    to compare plans that leave equally many cards.
    """

    def __init__(
        self, moves: list[Move], hand: Hand, melds: list[Meld], points: i64, repeat_suits: bool
    ) -> None:
        ends: i64 = 0
        for meld in melds:
            ends |= open_ends(meld, repeat_suits)
        cards = hand.once & ~TWOS
        ready = cards & (completing(cards) | ends)
        paired = cards & ~ready & near(cards & ~ready)
        self.moves: Final = moves
        self.hand: Final = hand
        self.melds: Final = melds
        self.points: Final[i64] = points
        self.repeat_suits: Final = repeat_suits
        self.ends: Final[i64] = ends
        self.promise: Final[i64] = (
            points + 9 * count_cards(ready) + 3 * count_cards(paired) + 22 * hand.count_of(TWOS)
        )

    def then(self, move: Move) -> "Plan":
        """This plan with one more meld or add. For a take, the hand must already hold the pile."""
        assert isinstance(move, FortunaMove)
        hand, melds, moves, points = self.hand.copy(), self.melds.copy(), self.moves.copy(), self.points
        moves.append(move)
        if move.meld is not None:
            for card in move.meld.cards:
                hand.remove(card)
            melds.append(move.meld)
            points += move.meld.points
        else:
            assert move.card is not None
            hand.remove(move.card)
            before = melds[move.target]
            after = melds[move.target] = before.with_card(move.card, move.side)
            points += after.points - before.points
        return Plan(moves, hand, melds, points, self.repeat_suits)

    def laying_moves(self) -> list[Move]:
        """The melds of three and the adds that can follow."""
        hand = self.hand
        moves: list[Move] = []
        if hand.once & (TWOS | completing(hand.once)) or (self.repeat_suits and hand.twice):
            list_melds(moves, hand, self.repeat_suits, None)
        if hand.once & (TWOS | self.ends):
            list_adds(moves, hand.once, self.melds, self.repeat_suits, False)
        return moves


def plans_after(starts: list[Plan], width: i64) -> list[list[Plan]]:
    """For each number of cards left, from the most down, up to `width` plans, the most promising first."""
    size: i64 = max([int(plan.hand.size) for plan in starts])
    beams: list[list[Plan]] = [[] for _ in range(size + 1)]
    for plan in starts:
        _admit(beams[plan.hand.size], plan, width)
    found: list[list[Plan]] = []
    while size >= 0:
        for plan in beams[size]:
            for move in plan.laying_moves():
                longer = plan.then(move)
                _admit(beams[longer.hand.size], longer, width)
        if beams[size]:
            found.append(beams[size])
        size -= 1
    return found


def _admit(beam: list[Plan], plan: Plan, width: i64) -> None:
    """Keep a beam in order, with only the best of the plans that leave the same cards and ends."""
    if len(beam) == width and beam[-1].promise >= plan.promise:
        return
    for place, other in enumerate(beam):
        if (
            other.hand.once == plan.hand.once
            and other.hand.twice == plan.hand.twice
            and other.ends == plan.ends
        ):
            if other.points >= plan.points:
                return
            beam.pop(place)
            break
    at: i64 = len(beam)
    while at > 0 and beam[at - 1].promise < plan.promise:
        at -= 1
    beam.insert(at, plan)
    if len(beam) > width:
        beam.pop()


def best_plan(hand: Hand, melds: list[Meld], repeat_suits: bool) -> Plan:
    """The plan that scores most if the deal ends with this turn's discard."""
    beams = plans_after([Plan([], hand, melds, 0, repeat_suits)], WIDEST_BEAM)
    return max([plan for beam in beams for plan in beam], key=_score_now)


def _score_now(plan: Plan) -> int:
    discard = max([int(face_value(card)) for card in plan.hand.cards()], default=0)
    return int(plan.points - hand_points(plan.hand)) + discard
