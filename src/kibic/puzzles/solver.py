"""Tries every way to lay a hand, and says what simpler players make of it."""

from collections.abc import Callable
from typing import NamedTuple

from kibic.bots.fortuna.plan import Plan
from kibic.core.cards import TWOS
from kibic.core.move import Move
from kibic.games.fortuna.melds import GROUP
from kibic.games.fortuna.moves import DISCARDS, FortunaMove
from kibic.games.fortuna.scoring import face_value, hand_points
from kibic.puzzles.puzzle import Kind

#: How much a player likes a move, given the points that it lays.
Habit = Callable[[FortunaMove, int], tuple[int, ...]]


def _twos_in(move: FortunaMove) -> int:
    cards = move.meld.cards if move.meld else (move.card,)
    return sum(1 for card in cards if card and card.bit & TWOS)


#: The ways to lay "the obvious melds first": what scores most, or new melds without twos before all else.
HABITS: tuple[Habit, ...] = (
    lambda move, points: (points,),
    lambda move, points: (-_twos_in(move), move.meld is not None, points),
)


class TooLarge(Exception):
    """The search has met more positions than it may."""


class Prospect(NamedTuple):
    """The most that can still be gained, and the chance that laying at random gains it."""

    gain: int
    chance: float


class Solver:
    """Searches from plans that have the same melds and goal, and remembers the positions that it met.

    Every meld grows from three cards by adds, so these two kinds of move reach every way to lay a hand.
    No goal is ever served by stopping while a card can be laid, so only full lines are measured.
    """

    def __init__(self, kind: Kind, most_positions: int) -> None:
        self._kind = kind
        self._most_positions = most_positions
        self._known: dict[object, Prospect] = {}

    def best(self, plan: Plan) -> int:
        """Return the best result of a turn that begins with this plan. Raises `TooLarge`."""
        return self._counted(plan) + self._prospect(plan).gain

    def chance(self, plan: Plan) -> float:
        """Return the chance of reaching `best` by laying any legal meld or add until there is none."""
        return self._prospect(plan).chance

    def line(self, plan: Plan) -> list[Move]:
        """Return the moves of a best turn, with the plan's own and the discard."""
        goal = self.best(plan)
        while moves := plan.laying_moves():
            # A meld is finished before the next is begun, which is the easiest order to follow.
            moves.sort(key=lambda move: move.kind != "add")
            plan = next(after for after in map(plan.then, moves) if self.best(after) == goal)
        dearest = sorted(plan.hand.cards(), key=face_value)[-1:]
        return [*plan.moves, *(DISCARDS[card.index] for card in dearest)]

    def obvious(self, plans: list[Plan]) -> int:
        """Return the best result of any of `HABITS` from any of these plans, however it settles a tie."""
        return max(self._by_habit(plan, habit, {}) for plan in plans for habit in HABITS)

    def _prospect(self, plan: Plan) -> Prospect:
        key = _position(plan)
        if known := self._known.get(key):
            return known
        if len(self._known) >= self._most_positions:
            raise TooLarge
        before = self._counted(plan)
        ways = []
        for after in map(plan.then, plan.laying_moves()):
            gain, chance = self._prospect(after)
            ways.append((self._counted(after) - before + gain, chance))
        if ways:
            most = max(ways)[0]
            found = Prospect(most, sum(chance for gain, chance in ways if gain == most) / len(ways))
        else:
            found = Prospect(self._left_over(plan), 1.0)
        self._known[key] = found
        return found

    def _by_habit(self, plan: Plan, habit: Habit, known: dict[object, int]) -> int:
        key = _position(plan), plan.points
        if key not in known:
            liked = [(liking(habit, plan, after), after) for after in map(plan.then, plan.laying_moves())]
            most = max((how for how, _ in liked), default=None)
            results = (self._by_habit(after, habit, known) for how, after in liked if how == most)
            known[key] = max(results, default=self._counted(plan) + self._left_over(plan))
        return known[key]

    def _counted(self, plan: Plan) -> int:
        return 0 if self._kind == "out" else int(plan.points)

    def _left_over(self, plan: Plan) -> int:
        """What the hand counts for after the best discard."""
        if self._kind == "points" or not plan.hand:
            return 0
        if self._kind == "out":
            return 1 - len(plan.hand)
        return int(max(map(face_value, plan.hand.cards())) - hand_points(plan.hand))


def liking(habit: Habit, plan: Plan, after: Plan) -> tuple[int, ...]:
    """Return how much a habit likes the move that leads from one plan to the next."""
    move = after.moves[-1]
    assert isinstance(move, FortunaMove)
    return habit(move, int(after.points - plan.points))


def _position(plan: Plan) -> object:
    """All that decides what can still be laid: the hand, and what each meld can grow by."""
    melds = sorted(
        (meld.low, len(meld.cards), meld.naturals if meld.low == GROUP else meld.anchor.suit_index)
        for meld in plan.melds
    )
    return plan.hand.once, plan.hand.twice, *melds
