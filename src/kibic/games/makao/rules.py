"""The play of Makaó, clauses M1 to M10 and H1 to H11 of docs/rules.md, and what a seat sees of it."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import Card, count_cards, first_card
from kibic.core.dice import Dice
from kibic.core.errors import Refusal
from kibic.core.events import Draw, Event, turn_draw
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.core.standings import Standing, ranked
from kibic.games.makao import reasons, refusals
from kibic.games.makao.events import PASSES, SKIPS, Out, Score, ScoreLine, play_event
from kibic.games.makao.house_rules import HouseRules, house_rules
from kibic.games.makao.matching import companions, fitting, stop_answers
from kibic.games.makao.moves import (
    DRAW,
    FIRST_RANK,
    NO_REQUEST,
    PASS,
    MakaoMove,
    more_move,
    play_move,
    rank_asked,
    read_move,
    suit_asked,
)
from kibic.games.makao.scoring import GOING_OUT, card_points

#: Released programs refuse fields that they do not know, so these are left out at these values.
QUIET_FIELDS: Final[dict[str, Any]] = {"rank": None, "direction": 1, "stopped": False, "more": False}


@final
class Makao(Game):
    def __init__(self, players: i64, seed: int, house: HouseRules) -> None:
        super().__init__(players, seed, house.pack)
        self.house: Final = house
        self.asked: i64 = NO_REQUEST
        self.penalty: i64 = 0
        self.drawn: Card | None = None
        self.skipping: i64 = 0  # One bit a seat.
        self.finished: list[int] = []
        self.direction: i64 = 1
        self.stopped = False
        self.more = False
        self.totals: tuple[int, ...] = (0,) * int(players) if house.deals else ()
        self.deal: i64 = 1

    @property
    def name(self) -> str:
        return "makao"

    @property
    def rules(self) -> dict[str, Any]:
        return self.house.values.copy()

    @property
    def winners(self) -> list[int]:
        if self.turn != NOBODY:
            return []
        if self.house.deals:
            return [standing.seat for standing in self.standings() if standing.place == 1]
        return self.finished[:1]

    def standings(self) -> list[Standing]:
        if self.house.deals:
            return ranked(self.totals, self.totals)
        gone = self.finished
        return ranked([gone.index(s) if s in gone else len(gone) for s in range(int(self.players))], None)

    # Who is next.

    def seat_beside(self, seat: i64, step: i64) -> i64:
        """The nearest seat that has not left the game, in steps of 1 or -1."""
        while True:
            seat += step
            if seat == self.players:
                seat = 0
            elif seat < 0:
                seat = self.players - 1
            if not self.has_finished(seat):
                return seat

    def next_player(self) -> i64:
        """Whom a card played now reaches. They may be due to miss the turn, or hold no cards."""
        return self.seat_beside(self.turn, self.direction)

    def previous_player(self) -> i64:
        return self.seat_beside(self.turn, -self.direction)

    def has_finished(self, seat: i64) -> bool:
        return len(self.finished) > 0 and int(seat) in self.finished

    # What is allowed. Listing, choosing at random and refusing all rest on these.

    def fitting(self) -> i64:
        """The cards that go on the pile now, whoever holds them."""
        if self.more:
            return companions(self.pile[-1], self.house)
        if self.stopped:
            return stop_answers(self.pile[-1], self.house)
        return fitting(self.pile[-1], self.asked, self.penalty > 0, self.house)

    def playable(self) -> i64:
        candidates = self.hands[self.turn].once if self.drawn is None else self.drawn.bit
        return candidates & self.fitting()

    def move_without_card(self, playable: i64) -> MakaoMove | None:
        """Drawing or passing: never both (M4, M6, M8, H6)."""
        if self.drawn is not None or self.stopped:
            return PASS
        if self.more:
            return None
        if self.penalty > 0:
            return DRAW
        if playable and not self.house.free_draw:
            return None
        if len(self.stock) > 0 or len(self.pile) > 1:
            return DRAW
        return None if playable else PASS

    def may_promise_more(self, card: Card) -> bool:
        """Whether a held card may be played with `more` (H9)."""
        if not self.house.several or self.drawn is not None:
            return False
        return self.hands[self.turn].count_of(companions(card, self.house)) > 1

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        if self.turn == NOBODY:
            return moves
        house, playable = self.house, self.playable()
        other = self.move_without_card(playable)
        call_due = self.hands[self.turn].size == 2
        while playable:
            card = first_card(playable)
            playable &= playable - 1
            if card.bit & house.powers.asks:
                for asked in house.requests(card):
                    moves.append(play_move(card, asked, False))
                    if call_due:
                        moves.append(play_move(card, asked, True))
            else:
                moves.append(play_move(card, NO_REQUEST, False))
                if call_due:
                    moves.append(play_move(card, NO_REQUEST, True))
            if house.several and self.may_promise_more(card):
                moves.append(more_move(card))
        if other is not None:
            moves.append(other)
        return moves

    def random_move(self, dice: Dice) -> Move:
        """The same choice as from `legal_moves`, mostly without making the list."""
        playable, powers = self.playable(), self.house.powers
        if self.house.several or playable & powers.rank:
            return super().random_move(dice)
        other = self.move_without_card(playable)
        forms: i64 = 2 if self.hands[self.turn].size == 2 else 1
        asking = playable & powers.asks_suit
        plays = count_cards(playable) * forms
        if asking:
            plays += 3 * count_cards(asking) * forms
        if other is None:
            choice = dice.below(plays)
        else:
            choice = dice.below(plays + 1)
            if choice == plays:
                return other
        call = choice & (forms - 1) == 1
        choice >>= forms - 1
        while True:
            if playable & -playable & asking:
                if choice < FIRST_RANK:
                    return play_move(first_card(playable), choice, call)
                choice -= FIRST_RANK
            elif choice == 0:
                return play_move(first_card(playable), NO_REQUEST, call)
            else:
                choice -= 1
            playable &= playable - 1

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def refusal(self, move: Move) -> Refusal | None:
        if not isinstance(move, MakaoMove):
            return errors.UNKNOWN_MOVE
        playable = self.playable()
        card = move.card
        if card is None:
            return None if move is self.move_without_card(playable) else self.why_not(move, playable)
        if not move.more and (move.asked != NO_REQUEST or card.bit & self.house.powers.asks):
            refusal = reasons.wrong_request(card, move.asked, self.house)
            if refusal is not None:
                return refusal
        hand = self.hands[self.turn]
        if card.bit & playable:
            if move.more:
                return None if self.may_promise_more(card) else self.why_no_more()
            return refusals.CALL_NOT_DUE if move.call and hand.size != 2 else None
        if not card.bit & hand.once:
            return errors.NOT_IN_HAND
        if self.drawn is not None and card is not self.drawn:
            return refusals.ONLY_DRAWN_CARD
        return self.what_binds() or reasons.why_unfit(card, self.asked, self.penalty > 0, self.house)

    def what_binds(self) -> Refusal | None:
        return refusals.MORE_PROMISED if self.more else refusals.STOPPED if self.stopped else None

    def why_no_more(self) -> Refusal:
        if not self.house.several:
            return refusals.ONE_CARD_A_TURN
        return refusals.NO_MORE if self.drawn is None else refusals.DRAWN_GOES_ALONE

    def why_not(self, move: MakaoMove, playable: i64) -> Refusal:
        """Why a draw or a pass was refused."""
        other, binding = self.move_without_card(playable), self.what_binds()
        if binding is not None:
            return binding
        if self.drawn is not None:
            return errors.ALREADY_DRAWN
        if self.penalty > 0:
            return reasons.penalty_pending(self.house)
        if other is None:
            return errors.NOTHING_TO_DRAW if move is DRAW and self.house.free_draw else refusals.MUST_PLAY
        return refusals.MUST_DRAW if other is DRAW else errors.NOTHING_TO_DRAW

    # What a move does.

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
        house, hand = self.house, self.hands[self.turn]
        powers = house.powers
        hand.remove(card)
        self.pile.append(card)
        self.drawn = None
        self.stopped = False
        self.asked = move.asked
        self.more = move.more
        if self.dice is None:
            self.events.append(play_event(self.turn, card, move))
        if card.bit & powers.draw:
            self.penalty += powers.of(card).count
        else:
            self.penalty = 0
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
            if card.bit & powers.changes_turn:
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
    values: dict[str, Any] = {
        "rank": rank_asked(asked),
        "direction": direction,
        "stopped": stopped,
        "more": more,
    }
    fields = {name: value for name, value in values.items() if value != QUIET_FIELDS[name]}
    return fields | {"totals": list(totals), "deal": deal} if totals else fields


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


def deal(players: int, seed: int, rules: dict[str, Any] | None) -> Game:
    game = Makao(players, seed, house_rules(rules))
    game.deal_cards(1, game.house.hand_size, 0)
    return game
