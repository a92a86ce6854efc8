"""The bots' Fortuna Remi: a candidate is a draw or the whole rest of a turn.

Its value is the points by which the mover will beat the others' mean in this deal.
"""

from math import isqrt
from typing import Final, final

from mypy_extensions import i64

from kibic.bots.fortuna.features import Situation, laid_points
from kibic.bots.fortuna.notes import FortunaNotes
from kibic.bots.fortuna.patterns import completing, near
from kibic.bots.fortuna.plan import Plan, plans_after
from kibic.bots.fortuna.recall import recall
from kibic.bots.memory import CardMemory
from kibic.bots.network import ONE
from kibic.bots.strategy import CERTAIN, UNSETTLED, Candidate, Notes, Strategy
from kibic.core.cards import TWOS, Card, first_card
from kibic.core.dice import Dice
from kibic.core.events import Event
from kibic.core.game import NOBODY, Game, View
from kibic.core.move import Move
from kibic.games.fortuna.events import Score
from kibic.games.fortuna.listing import list_adds, list_melds
from kibic.games.fortuna.moves import DISCARDS, DRAW
from kibic.games.fortuna.rules import Fortuna
from kibic.games.fortuna.scoring import THREES_TO_SEVENS, hand_points

POINT: Final[i64] = ONE // 128
#: What it is worth to end the match ahead, and costs to end it behind.
THE_MATCH: Final[i64] = 300 * POINT
# In points, roughly: a card left in a hand, the leader's score in a deal, and the lead that a deal can undo.
USUAL_CARD: Final[i64] = 8
POINTS_A_DEAL: Final[i64] = 115
SWING_A_DEAL: Final[i64] = 65


def _takes(game: Fortuna) -> list[Move]:
    moves: list[Move] = []
    if game.pile:
        top, hand, house = game.pile[-1], game.hands[game.turn], game.house
        if (top.bit | hand.once) & TWOS or top.bit & completing(hand.once) or house.repeat_suits:
            list_melds(moves, hand, house.repeat_suits, top)
        if house.take_to_add:
            list_adds(moves, top.bit, game.melds[game.turn], house.repeat_suits, True)
    return moves


def _empty_plan(game: Fortuna, with_pile: bool) -> Plan:
    hand = game.hands[game.turn].copy()
    if with_pile:
        for card in game.pile:
            hand.add(card)
    return Plan([], hand, game.melds[game.turn], 0, game.house.repeat_suits)


def _discards(plan: Plan, most: i64) -> list[Card]:
    """Up to so many cards to throw, the loosest and highest first. A two only if there is nothing else."""
    cards = plan.hand.once & ~TWOS or plan.hand.once
    ready = cards & (completing(cards) | plan.ends)
    loose = cards & ~ready & ~near(cards) | plan.hand.twice & cards
    found: list[Card] = []
    for part in range(i64(4)):
        left = cards & (
            loose & ~THREES_TO_SEVENS if part == 0 else loose if part == 1 else ~ready if part == 2 else ready
        )
        cards &= ~left
        while left and len(found) < most:
            found.append(first_card(left))
            left &= left - 1
    return found


def _lead_on_the_table(game: Fortuna, seat: i64) -> i64:
    others: i64 = 0
    for other in range(game.players):
        if other != seat:
            others += laid_points(game, other)
    return POINT * laid_points(game, seat) - POINT * others // (game.players - 1)


def _match_value(game: Fortuna, notes: FortunaNotes, plan: Plan) -> i64:
    """What it adds to go out by this plan, if that would probably end the match."""
    own: i64 = game.totals[game.turn] + laid_points(game, game.turn) + plan.points
    rival: i64 = -(1 << 40)
    for seat in range(game.players):
        if seat != game.turn:
            holds = notes.holds[seat]
            in_hand = hand_points(holds) + USUAL_CARD * (game.hands[seat].size - holds.size)
            rival = max(rival, game.totals[seat] + laid_points(game, seat) - in_hand)
    house = game.house
    if game.deal >= house.deals if house.deals else max(own, rival) >= house.target:
        return THE_MATCH * (i64(own > rival) - i64(own < rival))
    return 0


def _add_endings(found: list[Candidate], situation: Situation, plan: Plan, discards: list[Card]) -> None:
    """A candidate for the plan with each of these discards, or with none if it empties the hand."""
    game = situation.game
    known = _lead_on_the_table(game, game.turn) + POINT * plan.points
    if plan.hand.size <= 1:
        known += _match_value(game, situation.notes, plan)
    if not discards:
        found.append(Candidate(plan.moves, situation.features(plan, not game.has_drawn, None), known))
    for card in discards:
        moves = plan.moves.copy()
        moves.append(DISCARDS[card.index])
        found.append(Candidate(moves, situation.features(plan, not game.has_drawn, card), known))


def _turns(situation: Situation, starts: list[Plan], thorough: bool) -> list[Candidate]:
    """The more ways there are to lay cards, the fewer of them and of their discards are valued."""
    size = starts[0].hand.size
    width: i64 = 2
    if thorough:
        width = 10 if size <= 12 else 4 if size <= 18 else 2
    plans = [plan for beam in plans_after(starts, width) for plan in beam[: 3 if thorough else 2]]
    most: i64 = max(2, (90 if thorough else 20) // len(plans))
    found: list[Candidate] = []
    for plan in plans:
        _add_endings(found, situation, plan, _discards(plan, most))
    return found


def _draw(situation: Situation) -> Candidate:
    game = situation.game
    line: list[Move] = [DRAW]
    features = situation.features(_empty_plan(game, False), False, None)
    return Candidate(line, features, _lead_on_the_table(game, game.turn))


@final
class FortunaStrategy(Strategy):
    def recall(self, view: View, presume: bool) -> CardMemory:
        return recall(view, presume)

    def blank_notes(self, game: Game) -> Notes:
        return FortunaNotes(game.players)

    def candidates(self, game: Game, notes: Notes, thorough: bool) -> list[Candidate]:
        assert isinstance(game, Fortuna)
        assert isinstance(notes, FortunaNotes)
        situation = Situation(game, notes)
        if game.has_drawn:
            return _turns(situation, [_empty_plan(game, False)], thorough)
        found = [_draw(situation)] if game.can_draw() else []
        takes = _takes(game)
        if takes:
            start = _empty_plan(game, True)
            found += _turns(situation, [start.then(move) for move in takes], thorough)
        return found

    def continuations(self, game: Game, notes: Notes, line: list[Move]) -> list[Candidate]:
        assert isinstance(game, Fortuna)
        assert isinstance(notes, FortunaNotes)
        situation, plan = Situation(game, notes), _empty_plan(game, not game.has_drawn)
        for move in line:
            if move is DRAW:
                return [_draw(situation)]
            if move.kind == "discard" and move.card is not None:
                found: list[Candidate] = []
                _add_endings(found, situation, plan, [move.card])
                return found
            plan = plan.then(move)
        return _turns(situation, [plan], True)

    def outcome(self, game: Game, events: list[Event], seat: i64) -> i64:
        score = events[-2] if game.turn == NOBODY else events[-1]
        if not isinstance(score, Score):
            return UNSETTLED
        own: i64 = score.sheet[seat].points
        others: i64 = sum([line.points for line in score.sheet]) - own
        return POINT * own - POINT * others // (game.players - 1)

    def chance(self, game: Game, seat: i64, value: i64, settled: bool) -> i64:
        """Each total counts for less the further it trails, and the fewer deals there are to come."""
        assert isinstance(game, Fortuna)
        if game.turn == NOBODY:
            winners = game.winners
            return CERTAIN // len(winners) if int(seat) in winners else 0
        totals = [total * int(POINT) for total in game.totals]
        if not settled:
            for other in range(game.players):
                totals[other] += int(POINT * laid_points(game, other))
            totals[seat] += int(value - _lead_on_the_table(game, seat))
        best: i64 = max(totals)
        # A settled deal has been followed by the next, all of which is still to come.
        if game.house.deals:
            hundredths = 100 * (game.house.deals - game.deal) + (100 if settled else 60)
        else:
            hundredths = max(80, 50 + 100 * (game.house.target - best // POINT) // POINTS_A_DEAL)
        swing: i64 = POINT * SWING_A_DEAL * isqrt(hundredths) // 10
        own: i64 = 0
        everyone: i64 = 0
        for other in range(game.players):
            # exp(-behind / swing), as (1 + x / 16) ** -16 in whole numbers
            share = 16 * CERTAIN * 16 * swing // (16 * swing + best - i64(totals[other]))
            for _ in range(4):
                share = share * share // (16 * CERTAIN)
            everyone += share
            own = share if other == seat else own
        return CERTAIN * own // everyone

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        """Overlooks every other take, lays whatever comes first, and throws away any lone card."""
        assert isinstance(game, Fortuna)
        hand = game.hands[game.turn]
        if not game.has_drawn:
            takes = _takes(game)
            if takes and (dice.below(2) == 0 or not game.can_draw()):
                return takes[dice.below(len(takes))]
            return DRAW
        moves = _empty_plan(game, False).laying_moves()
        if moves:
            return moves[dice.below(len(moves))]
        naturals = hand.once & ~TWOS
        cards = hand.cards_of(naturals & ~near(naturals) or naturals or TWOS)
        return DISCARDS[cards[dice.below(len(cards))].index]
