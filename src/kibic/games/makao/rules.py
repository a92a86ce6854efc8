"""What a Makaó move does (clauses M1 to M10 and H1 to H11 of docs/rules.md), and what a seat sees."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import Card, first_card
from kibic.core.dice import Dice
from kibic.core.events import Draw, Event, turn_draw
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.games.makao.events import PASSES, SKIPS, Out, Score, ScoreLine, play_event
from kibic.games.makao.house_rules import house_rules
from kibic.games.makao.moves import (
    NO_REQUEST,
    PASS,
    MakaoMove,
    rank_asked,
    suit_asked,
)
from kibic.games.makao.scoring import GOING_OUT, card_points
from kibic.games.makao.state import MakaoState

#: Released programs refuse fields that they do not know, so these are left out at these values.
QUIET_FIELDS: Final[dict[str, Any]] = {"rank": None, "direction": 1, "stopped": False, "more": False}


@final
class Makao(MakaoState):
    def apply(self, move: Move) -> None:
        assert isinstance(move, MakaoMove)
        card = move.card
        if card is not None:
            self.play_card(card, move)
            return
        if move is PASS:
            self.drawn = None
            self.stopped = False
            if self.dice is None:
                self.events.append(PASSES[self.turn])
        elif self.penalty > 0:
            self.draw_penalty()
        else:
            drawn = self.drawn = self.take_from_stock(self.turn)
            if self.dice is None:
                self.events.append(turn_draw(self.turn, drawn))
            return
        self.pass_turn()

    def play_card(self, card: Card, move: MakaoMove) -> None:
        hand = self.hands[self.turn]
        hand.remove(card)
        self.pile.append(card)
        if self.drawn is not None:
            self.drawn = None
        self.stopped = False
        self.asked = move.asked
        self.more = move.more
        if self.dice is None:
            self.events.append(play_event(self.turn, card, move))
        if card.bit & self.house.powers.draw:
            self.penalty += self.house.powers.of(card).count
        else:
            self.penalty = 0
        if hand.size > 1 and not move.more and not card.bit & self.house.powers.acts_at_once:
            self.pass_turn()
        else:
            self.finish_play(card, move, hand)

    def finish_play(self, card: Card, move: MakaoMove, hand: Hand) -> None:
        """The rarer things that can follow a card, kept apart so that the usual play is quick."""
        house, powers = self.house, self.house.powers
        if card.bit & powers.back:
            self.draw_several(self.previous_player(), powers.of(card).count, "back")
        if move.more:
            return
        if hand.size == 1 and not move.call:
            self.draw_several(self.turn, house.call_penalty, "forgot")
            if house.forgotten_call_skips:
                self.skipping |= 1 << self.turn
        if card.bit & powers.again:
            self.take_another_turn()
        elif hand.size > 0 or house.last_round or not self.go_out(self.turn):
            if card.bit & (powers.skip | powers.stop | powers.reverse):
                self.change_turn(card)
            self.pass_turn()

    def take_another_turn(self) -> None:
        """It is the turn that a forgotten call costs (H8)."""
        if (self.skipping >> self.turn) & 1:
            self.skipping ^= 1 << self.turn
            self.announce("skip", self.turn)
            self.pass_turn()
        else:
            self.announce("again", self.turn)

    def change_turn(self, card: Card) -> None:
        """A reverse, a skip or a stop. The last two are lost on an empty hand (H6, H7)."""
        powers, after = self.house.powers, self.next_player()
        if card.bit & powers.reverse:
            if after != self.previous_player():
                self.direction = -self.direction
                self.announce("reverse", self.turn)
        elif self.hands[after].size == 0:
            return
        elif card.bit & powers.skip:
            self.skipping |= 1 << after
        elif not (self.skipping >> after) & 1:
            self.stopped = True
            self.announce("stop", after)

    def announce(self, kind: str, seat: i64) -> None:
        if self.dice is None:
            self.events.append(Event(kind, seat))

    def take_from_stock(self, seat: i64) -> Card:
        if not self.stock:
            self.refill_stock(self.deal)
        card = self.stock.pop()
        self.hands[seat].add(card)
        return card

    def draw_several(self, seat: i64, owed: i64, reason: str) -> None:
        """What cannot be drawn is forgiven (M8)."""
        available: i64 = len(self.stock) + len(self.pile) - 1
        count = min(owed, available)
        if self.dice is None:
            cards = tuple([self.take_from_stock(seat) for _ in range(int(count))])
            self.events.append(Draw(seat, reason, count, cards))
            return
        while count > 0:
            self.take_from_stock(seat)
            count -= 1

    def draw_penalty(self) -> None:
        self.draw_several(self.turn, self.penalty, "penalty")
        self.penalty = 0

    def replace_drawn(self, card: Card) -> None:
        if self.drawn is not None:
            self.drawn = card

    def pass_turn(self) -> None:
        """Go on to the next seat with something to decide (M9, M10)."""
        while True:
            seat = self.turn = self.next_player()
            misses = (self.skipping >> seat) & 1 == 1
            if not misses and self.hands[seat].size > 0:
                return
            self.skipping &= ~(1 << seat)
            if self.penalty > 0:
                self.draw_penalty()
            elif not misses and self.go_out(seat):
                return
            if misses and self.dice is None:
                self.events.append(SKIPS[seat])

    def go_out(self, seat: i64) -> bool:
        """Returns whether that ended the deal."""
        self.finished.append(seat)
        if self.dice is None:
            self.events.append(Out(seat, len(self.finished)))
        if self.house.play_on and len(self.finished) < self.players - 1:
            return False
        self.penalty = 0
        if self.house.deals:
            self.score_deal(seat)
        if self.deal < self.house.deals and self.dice is None:
            self.start_deal(self.deal + 1)
        else:
            self.finish()
        return True

    def score_deal(self, winner: i64) -> None:
        powers, sheet = self.house.powers, []
        doubled = self.pile[-1].bit & powers.wild != 0
        for seat, hand in enumerate(self.hands):
            values = tuple([int(card_points(card, powers)) for card in hand.cards()])
            points = (int(GOING_OUT) if seat == winner else sum(values)) * (2 if doubled else 1)
            sheet.append(ScoreLine(tuple(hand.cards()), values, points, self.totals[seat] + points))
        self.totals = tuple([line.total for line in sheet])
        if self.dice is None:
            self.events.append(Score(winner, self.deal, doubled, tuple(sheet)))

    def start_deal(self, deal: i64) -> None:
        self.deal = deal
        self.asked = NO_REQUEST
        self.skipping = 0
        self.finished = []
        self.direction = 1
        self.deal_cards(deal, self.house.hand_size, (deal - 1) % self.players)

    # Copies and views.

    def skips(self) -> list[int]:
        return [seat for seat in range(int(self.players)) if (self.skipping >> seat) & 1]

    def bare_copy(self) -> Makao:
        twin = Makao(self.players, self.seed, self.house)
        self.copy_cards_to(twin)
        twin.asked = self.asked
        twin.penalty = self.penalty
        twin.drawn = self.drawn
        twin.skipping = self.skipping
        twin.finished = self.finished.copy()
        twin.direction = self.direction
        twin.stopped = self.stopped
        twin.more = self.more
        twin.totals = self.totals
        twin.deal = self.deal
        return twin

    def deal_again(self) -> Makao:
        game = Makao(self.players, self.seed, self.house)
        game.start_deal(1)
        return game

    def own_position(self) -> dict[str, Any]:
        return {
            "suit": suit_asked(self.asked),
            "penalty": self.penalty,
            "drawn": None if self.drawn is None else self.drawn.text,
            "skips": self.skips(),
            "finished": self.finished.copy(),
            **_unusual(self.asked, self.direction, self.stopped, self.more, self.totals, self.deal),
        }

    def view_for(self, seat: int | None) -> View:
        return MakaoView(self, seat)


def _unusual(
    asked: i64, direction: int, stopped: bool, more: bool, totals: tuple[int, ...], deal: int
) -> dict[str, Any]:
    """The fields that a position and a view have only at times."""
    fields: dict[str, Any] = {}
    rank = rank_asked(asked)
    if rank is not None:
        fields["rank"] = rank
    if direction != 1:
        fields["direction"] = direction
    if stopped:
        fields["stopped"] = True
    if more:
        fields["more"] = True
    if totals:
        fields["totals"], fields["deal"] = list(totals), deal
    return fields


@final
class MakaoView(View):
    """`next_player` and `previous_player` are those of the seat to move, and None at the end."""

    def __init__(self, game: Makao, seat: int | None) -> None:
        super().__init__(game, seat)
        self.house: Final = game.house
        self.asked: Final[i64] = game.asked
        self.suit: Final = suit_asked(game.asked)
        self.rank: Final = rank_asked(game.asked)
        self.penalty: Final[int] = game.penalty
        self.has_drawn: Final = game.drawn is not None
        self.drawn: Final = game.drawn if seat == game.to_move else None
        self.skips: Final = tuple(game.skips())
        self.finished: Final = tuple(game.finished)
        self.direction: Final[int] = game.direction
        self.stopped: Final = game.stopped
        self.more: Final = game.more
        self.totals: Final = game.totals
        self.deal: Final[int] = game.deal
        self.next_player: Final = None if game.turn == NOBODY else int(game.next_player())
        self.previous_player: Final = None if game.turn == NOBODY else int(game.previous_player())
        self.fits: Final[i64] = game.fitting() & game.pack.mask

    def fitting(self) -> i64:
        """The mask of the pack's cards that go on the pile now, whoever holds them."""
        return self.fits

    def card_points(self, card: Card | str) -> int:
        return card_points(Card(card), self.house.powers)

    def own_dict(self) -> dict[str, Any]:
        return {
            "suit": self.suit,
            "penalty": self.penalty,
            "has_drawn": self.has_drawn,
            "drawn": None if self.drawn is None else self.drawn.text,
            "skips": list(self.skips),
            "finished": list(self.finished),
            **_unusual(self.asked, self.direction, self.stopped, self.more, self.totals, self.deal),
        }

    def game_with(self, hands: list[Hand], stock: list[Card], pile: list[Card], dice: Dice) -> Makao:
        game = Makao(self.players, 0, self.house)
        self.lay_out(game, hands, stock, pile)
        if self.more and not game.hands[game.turn].once & self.fits:
            _keep_promise(game, self.fits, self.seat)
        game.asked = self.asked
        game.penalty = self.penalty
        game.drawn = self.drawn
        if self.has_drawn and self.drawn is None and self.to_move is not None:
            held = hands[self.to_move].cards()
            game.drawn = held[dice.below(len(held))]
        for seat in self.skips:
            game.skipping |= 1 << seat
        game.finished = list(self.finished)
        game.direction = self.direction
        game.stopped = self.stopped
        game.more = self.more
        game.totals = self.totals
        game.deal = self.deal
        return game


def _keep_promise(game: Makao, promised: i64, viewer: int | None) -> None:
    """Mend a guess that leaves the seat to move without the card it promised, by one exchange."""
    hand = game.hands[game.turn]
    spare = first_card(hand.once)
    hand.remove(spare)
    for seat, other in enumerate(game.hands):
        if seat != viewer and other.once & promised:
            hand.add(first_card(other.once & promised))
            other.remove(first_card(other.once & promised))
            other.add(spare)
            return
    cards = game.stock if [card for card in game.stock if card.bit & promised] else game.pile
    place = next(at for at, card in enumerate(cards) if card.bit & promised)
    hand.add(cards[place])
    cards[place] = spare


def deal(players: int, seed: int, rules: dict[str, Any] | None) -> Game:
    game = Makao(players, seed, house_rules(rules))
    game.deal_cards(1, game.house.hand_size, 0)
    return game
