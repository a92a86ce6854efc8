"""The play of Makaó, clauses M1 to M10 of docs/rules.md, and what a seat sees of it."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import ACES, THREES, TWOS, Card, count_cards, first_card
from kibic.core.dice import Dice
from kibic.core.errors import Refusal
from kibic.core.events import Draw, turn_draw
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.games.makao import refusals
from kibic.games.makao.events import PASSES, SKIPS, Out, play_event
from kibic.games.makao.matching import fitting, why_unfit
from kibic.games.makao.moves import DRAW, NO_SUIT, PASS, MakaoMove, play_move, read_move, suit_letter
from kibic.games.makao.options import USUAL_RULES, HouseRules

HAND_SIZE: Final = 5
FORGOTTEN_CALL_CARDS: Final = 5


@final
class Makao(Game):
    def __init__(self, players: i64, seed: int, house: HouseRules) -> None:
        super().__init__(players, seed)
        self.house: Final = house
        self.asked: i64 = NO_SUIT
        self.penalty: i64 = 0
        self.drawn: Card | None = None
        self.skipping: i64 = 0  # One bit a seat.
        self.finished: list[int] = []

    @property
    def name(self) -> str:
        return "makao"

    @property
    def rules(self) -> dict[str, Any]:
        return self.house.values.copy()

    @property
    def winners(self) -> list[int]:
        return self.finished[:1] if self.turn == NOBODY else []

    # What is allowed. Listing, choosing at random and refusing all rest on these two.

    def playable(self) -> i64:
        candidates = self.hands[self.turn].once if self.drawn is None else self.drawn.bit
        return candidates & fitting(self.pile[-1], self.asked, self.penalty > 0, self.house)

    def move_without_card(self, playable: i64) -> MakaoMove | None:
        """Drawing or passing: never both (M4, M6, M8)."""
        if self.drawn is not None:
            return PASS
        if self.penalty > 0:
            return DRAW
        if playable and not self.house.free_draw:
            return None
        if len(self.stock) > 0 or len(self.pile) > 1:
            return DRAW
        return None if playable else PASS

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        if self.turn == NOBODY:
            return moves
        playable = self.playable()
        other = self.move_without_card(playable)
        call_due = self.hands[self.turn].size == 2
        while playable:
            card = first_card(playable)
            playable &= playable - 1
            suits: i64 = 4 if card.bit & ACES else 1
            for asked in range(i64(0), suits):
                moves.append(play_move(card, asked, False))
                if call_due:
                    moves.append(play_move(card, asked, True))
        if other is not None:
            moves.append(other)
        return moves

    def random_move(self, dice: Dice) -> Move:
        """The same choice as from `legal_moves`, without making the list."""
        playable = self.playable()
        other = self.move_without_card(playable)
        forms: i64 = 2 if self.hands[self.turn].size == 2 else 1
        plays = (count_cards(playable) + 3 * count_cards(playable & ACES)) * forms
        if other is None:
            choice = dice.below(plays)
        else:
            choice = dice.below(plays + 1)
            if choice == plays:
                return other
        call = choice & (forms - 1) == 1
        choice >>= forms - 1
        while True:
            suits: i64 = 4 if playable & -playable & ACES else 1
            if choice < suits:
                return play_move(first_card(playable), choice, call)
            choice -= suits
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
        hand = self.hands[self.turn]
        if card.bit & playable:
            return refusals.CALL_NOT_DUE if move.call and hand.size != 2 else None
        if not card.bit & hand.once:
            return errors.NOT_IN_HAND
        if self.drawn is not None and card is not self.drawn:
            return refusals.ONLY_DRAWN_CARD
        return why_unfit(card, self.asked, self.penalty > 0, self.house)

    def why_not(self, move: MakaoMove, playable: i64) -> Refusal:
        """Why a draw or a pass was refused."""
        other = self.move_without_card(playable)
        if self.drawn is not None:
            return errors.ALREADY_DRAWN
        if self.penalty > 0:
            return refusals.PENALTY_PENDING
        if other is None:
            return errors.NOTHING_TO_DRAW if move is DRAW and self.house.free_draw else refusals.MUST_PLAY
        return refusals.MUST_DRAW if other is DRAW else errors.NOTHING_TO_DRAW

    # What a move does.

    def apply(self, move: Move) -> None:
        assert isinstance(move, MakaoMove)
        card = move.card
        if card is not None:
            self.play_card(card, move)
        elif move is PASS:
            if self.dice is None:
                self.events.append(PASSES[self.turn])
        elif self.penalty > 0:
            self.draw_penalty()
        else:
            drawn = self.drawn = self.take_from_stock()
            if self.dice is None:
                self.events.append(turn_draw(self.turn, drawn))
            return
        self.drawn = None
        self.pass_turn()

    def play_card(self, card: Card, move: MakaoMove) -> None:
        hand = self.hands[self.turn]
        hand.remove(card)
        self.pile.append(card)
        self.asked = move.asked
        if card.bit & TWOS:
            self.penalty += 2
        elif card.bit & THREES:
            self.penalty += 3
        else:
            self.penalty = 0
        if self.dice is None:
            self.events.append(play_event(self.turn, card, move))
        if hand.size == 1 and not move.call:
            self.draw_several(FORGOTTEN_CALL_CARDS, "forgot")
            if self.house.forgotten_call_skips:
                self.skipping |= 1 << self.turn

    def take_from_stock(self) -> Card:
        if not self.stock:
            self.refill_stock(1)
        card = self.stock.pop()
        self.hands[self.turn].add(card)
        return card

    def draw_several(self, owed: i64, reason: str) -> None:
        """What cannot be drawn is forgiven (M8)."""
        available: i64 = len(self.stock) + len(self.pile) - 1
        count = min(owed, available)
        if self.dice is None:
            cards = tuple([self.take_from_stock() for _ in range(int(count))])
            self.events.append(Draw(self.turn, reason, count, cards))
            return
        while count > 0:
            self.take_from_stock()
            count -= 1

    def draw_penalty(self) -> None:
        self.draw_several(self.penalty, "penalty")
        self.penalty = 0

    def pass_turn(self) -> None:
        """Go on to the next seat with something to decide (M9, M10)."""
        while True:
            seat = self.turn = self.seat_after(self.turn)
            misses = (self.skipping >> seat) & 1 == 1
            if not misses and self.hands[seat].size > 0:
                return
            if self.has_finished(seat):
                continue
            self.skipping &= ~(1 << seat)
            if self.penalty > 0:
                self.draw_penalty()
            elif not misses and self.go_out(seat):
                return
            if misses and self.dice is None:
                self.events.append(SKIPS[seat])

    def has_finished(self, seat: i64) -> bool:
        return len(self.finished) > 0 and int(seat) in self.finished

    def go_out(self, seat: i64) -> bool:
        """Returns whether that ended the game."""
        self.finished.append(seat)
        if self.dice is None:
            self.events.append(Out(seat, len(self.finished)))
        if self.house.play_on and len(self.finished) < self.players - 1:
            return False
        self.finish()
        return True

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
        return twin

    def own_position(self) -> dict[str, Any]:
        return {
            "suit": suit_letter(self.asked),
            "penalty": self.penalty,
            "drawn": None if self.drawn is None else self.drawn.text,
            "skips": self.skips(),
            "finished": self.finished.copy(),
        }

    def view_for(self, seat: int | None) -> View:
        return MakaoView(self, seat)


@final
class MakaoView(View):
    def __init__(self, game: Makao, seat: int | None) -> None:
        super().__init__(game, seat)
        self.house: Final = game.house
        self.asked: Final[i64] = game.asked
        self.suit: Final = suit_letter(game.asked)
        self.penalty: Final[int] = game.penalty
        self.has_drawn: Final = game.drawn is not None
        self.drawn: Final = game.drawn if seat == game.to_move else None
        self.skips: Final = tuple(game.skips())
        self.finished: Final = tuple(game.finished)

    def own_dict(self) -> dict[str, Any]:
        return {
            "suit": self.suit,
            "penalty": self.penalty,
            "has_drawn": self.has_drawn,
            "drawn": None if self.drawn is None else self.drawn.text,
            "skips": list(self.skips),
            "finished": list(self.finished),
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
        return game


def deal(players: int, seed: int, rules: dict[str, Any] | None) -> Game:
    game = Makao(players, seed, USUAL_RULES if rules is None else HouseRules(rules))
    game.deal_cards(1, HAND_SIZE, 0)
    return game
