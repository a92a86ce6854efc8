"""Fortuna Remi by rules of thumb: make the move that leaves the best appraisal."""

from math import isqrt
from typing import Final, final

from mypy_extensions import i64

from kibic.bots.fortuna.appraisal import POINT, SURE, Appraisal, Weights, open_ends
from kibic.bots.fortuna.patterns import completing, near
from kibic.bots.fortuna.plan import Plan, all_ends, best_plan, laying_moves
from kibic.bots.fortuna.recall import recall
from kibic.bots.heuristic import CERTAIN, Heuristic, Notes
from kibic.bots.memory import CardMemory
from kibic.core.cards import TWOS, first_card
from kibic.core.dice import Dice
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.games.fortuna.listing import list_adds, list_melds
from kibic.games.fortuna.melds import Meld
from kibic.games.fortuna.moves import DISCARDS, DRAW, FortunaMove
from kibic.games.fortuna.rules import Fortuna, match_is_over

WORST: Final[i64] = -(1 << 40)
DISCARDS_COMPARED: Final = 4
# Of self-play, roughly: what the leader scores in a deal, and the lead that a deal can undo.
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


def _worth_after(
    move: Move, hand: Hand, melds: list[Meld], ends: i64, pile: i64, game: Fortuna, appraisal: Appraisal
) -> i64:
    """The worth of laying cards from a hand, before the discard is chosen."""
    assert isinstance(move, FortunaMove)
    left = hand.copy()
    meld = move.meld
    gain: i64 = 0
    if meld is not None:
        for card in meld.cards:
            left.remove(card)
    else:
        assert move.card is not None
        left.remove(move.card)
        before = melds[move.target]
        gain = -before.points
        ends &= ~open_ends(before, game.house.repeat_suits)
        meld = before.with_card(move.card, move.side)
    ends |= open_ends(meld, game.house.repeat_suits)
    return POINT * (gain + meld.points) + appraisal.hand(left, ends, left.size - 1, pile)


@final
class FortunaHeuristic(Heuristic):
    def __init__(self, weights: dict[str, list[int]]) -> None:
        super().__init__(50_000, 1024)
        self.weights: Final = Weights(weights)

    def recall(self, view: View, presume: bool) -> tuple[CardMemory, Notes]:
        return recall(view, presume)

    def choose(self, game: Game, notes: Notes) -> Move:
        assert isinstance(game, Fortuna)
        if not game.has_drawn:
            takes = _takes(game)
            return self.draw_or_take(game, notes, takes) if takes else DRAW
        hand, melds = game.hands[game.turn], game.melds[game.turn]
        appraisal = Appraisal(game, notes, self.weights)
        ends = all_ends(melds, game.house.repeat_suits)
        best: Move | None = None
        if hand.once & (TWOS | ends | completing(hand.once)) or game.house.repeat_suits:
            best_worth = appraisal.hand(hand, ends, hand.size - 1, appraisal.pile) - 1
            for move in laying_moves(hand, melds, game.house.repeat_suits):
                worth = _worth_after(move, hand, melds, ends, appraisal.pile, game, appraisal)
                if worth > best_worth:
                    best, best_worth = move, worth
        return self.best_discard(hand, ends, appraisal) if best is None else best

    def best_discard(self, hand: Hand, ends: i64, appraisal: Appraisal) -> Move:
        cards = hand.once & ~TWOS or hand.once
        best, best_worth = first_card(cards), WORST
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            worth = appraisal.after_discard(hand, ends, card)
            if worth > best_worth:
                best, best_worth = card, worth
        return DISCARDS[best.index]

    def take_worths(self, game: Fortuna, notes: Notes, takes: list[Move]) -> list[int]:
        """What each take gains over drawing."""
        hand, melds = game.hands[game.turn], game.melds[game.turn]
        appraisal = Appraisal(game, notes, self.weights)
        ends = all_ends(melds, game.house.repeat_suits)
        enlarged = hand.copy()
        for card in game.pile:
            enlarged.add(card)
        buried: i64 = len(game.pile) - 1
        bonus = i64(self.weights.take[0]) + i64(self.weights.take[1]) * min(buried, 14) // 4
        bonus += self.weights.take_threat * buried * appraisal.threat // SURE
        bonus -= appraisal.hand(hand, ends, hand.size, appraisal.pile)
        return [int(bonus + _worth_after(move, enlarged, melds, ends, 0, game, appraisal)) for move in takes]

    def draw_or_take(self, game: Fortuna, notes: Notes, takes: list[Move]) -> Move:
        worths = self.take_worths(game, notes, takes)
        best = max(worths)
        return takes[worths.index(best)] if best > 0 or not game.can_draw() else DRAW

    def note(self, game: Game, notes: Notes, move: Move) -> None:
        assert isinstance(move, FortunaMove)
        seat = game.turn
        if move is DRAW:
            if game.pile:
                notes.lacks[seat] = i64(notes.lacks[seat]) | game.pile[-1].bit
            return
        holds: i64 = notes.holds[seat]
        if move.takes:
            notes.lacks[seat] = 0
            for card in game.pile:
                holds |= card.bit
        if move.meld is not None:
            for card in move.meld.cards:
                holds &= ~card.bit
        elif move.card is not None:
            holds &= ~move.card.bit
            if move.target < 0:
                notes.lacks[seat] = i64(notes.lacks[seat]) | move.card.bit
        notes.holds[seat] = holds

    def lines(self, game: Game, notes: Notes) -> list[list[Move]]:
        assert isinstance(game, Fortuna)
        if game.has_drawn:
            return self.turn_endings(game, notes)
        takes = _takes(game)
        if not takes:
            return [[DRAW]]
        worths = self.take_worths(game, notes, takes)
        ranked = sorted([(-worth, number) for number, worth in enumerate(worths)])
        lines: list[list[Move]] = [[takes[number]] for _, number in ranked[:3]]
        if game.can_draw():
            lines.insert(len(lines) if max(worths) > 0 else 0, [DRAW])
        return lines

    def turn_endings(self, game: Fortuna, notes: Notes) -> list[list[Move]]:
        """Whole turns: the appraisal's plan, laying all that can be laid, and holding back."""
        hand, melds, repeat_suits = game.hands[game.turn], game.melds[game.turn], game.house.repeat_suits
        appraisal = Appraisal(game, notes, self.weights)
        usual = best_plan(hand, melds, repeat_suits, appraisal)
        plans = [usual, best_plan(hand, melds, repeat_suits, None)]
        if usual.moves:
            plans.append(Plan([], hand, melds, 0))
        lines: list[list[Move]] = []
        for plan in plans:
            ends = all_ends(plan.melds, repeat_suits)
            cards = list(dict.fromkeys(plan.hand.cards_of(plan.hand.once & ~TWOS or TWOS)))
            ranked = sorted(
                [(-int(appraisal.after_discard(plan.hand, ends, c)), int(c.index)) for c in cards]
            )
            # Other discards matter only once the laying is done.
            count = DISCARDS_COMPARED if plan is usual and not plan.moves else 1
            for line in [[*plan.moves, DISCARDS[index]] for _, index in ranked[:count]] or [plan.moves]:
                if not any(set(line) == set(other) for other in lines):
                    lines.append(line)
        return lines

    def chance(self, game: Game, seat: i64) -> i64:
        """Each total counts for less the further it trails, and the fewer deals there are to come."""
        assert isinstance(game, Fortuna)
        totals, house = game.totals, game.house
        best: i64 = max(totals)
        if game.turn == NOBODY and match_is_over(totals, game.deal, house):
            return CERTAIN // totals.count(best) if totals[seat] == best else 0
        if house.deals:
            hundredths = 100 * max(1, house.deals - game.deal)
        else:
            hundredths = max(100, 50 + 100 * (house.target - best) // POINTS_A_DEAL)
        swing: i64 = SWING_A_DEAL * isqrt(hundredths) // 10
        own: i64 = 0
        everyone: i64 = 0
        for other in range(game.players):
            # exp(-behind / swing), as (1 + x / 16) ** -16 in whole numbers
            share = CERTAIN * 16 * swing // (16 * swing + best - i64(totals[other]))
            for _ in range(4):
                share = share * share // CERTAIN
            everyone += share
            own = share if other == seat else own
        return CERTAIN * own // everyone

    def beginner_move(self, game: Game, dice: Dice) -> Move:
        """Overlooks every other take, lays whatever comes first, and throws away any lone card."""
        assert isinstance(game, Fortuna)
        hand = game.hands[game.turn]
        if not game.has_drawn:
            takes = _takes(game)
            return (
                takes[dice.below(len(takes))]
                if takes and (dice.below(2) == 0 or not game.can_draw())
                else DRAW
            )
        moves = laying_moves(hand, game.melds[game.turn], game.house.repeat_suits)
        if moves:
            return moves[dice.below(len(moves))]
        naturals = hand.once & ~TWOS
        cards = hand.cards_of(naturals & ~near(naturals) or naturals or TWOS)
        return DISCARDS[cards[dice.below(len(cards))].index]
