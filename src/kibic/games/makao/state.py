"""A Makaó position and the moves that it allows. `rules.py` adds what they do."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import Card, count_cards, first_card
from kibic.core.dice import Dice
from kibic.core.errors import Refusal
from kibic.core.game import NOBODY, Game
from kibic.core.move import Move
from kibic.core.standings import Standing, ranked
from kibic.games.makao import reasons, refusals
from kibic.games.makao.house_rules import HouseRules
from kibic.games.makao.matching import companions, fitting, matches, stop_answers
from kibic.games.makao.moves import (
    DRAW,
    FIRST_RANK,
    NO_REQUEST,
    PASS,
    MakaoMove,
    more_move,
    play_move,
    read_move,
)


class MakaoState(Game):
    """`asked` is the standing request, `stopped` a pending stop, and `more` a promise of another card."""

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
            if len(self.finished) == 0 or not self.has_finished(seat):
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
        if self.asked == NO_REQUEST and self.penalty == 0 and not self.more and not self.stopped:
            return candidates & matches(self.pile[-1], self.house.powers.wild)  # The usual case, kept quick.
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
        playable = self.playable()
        other = self.move_without_card(playable)
        call_due = self.hands[self.turn].size == 2
        while playable:
            card = first_card(playable)
            playable &= playable - 1
            if card.bit & self.house.powers.asks:
                for asked in self.house.requests(card):
                    moves.append(play_move(card, asked, False))
                    if call_due:
                        moves.append(play_move(card, asked, True))
            else:
                moves.append(play_move(card, NO_REQUEST, False))
                if call_due:
                    moves.append(play_move(card, NO_REQUEST, True))
            if self.house.several and self.may_promise_more(card):
                moves.append(more_move(card))
        if other is not None:
            moves.append(other)
        return moves

    def random_move(self, dice: Dice) -> Move:
        """The same choice as from `legal_moves`, mostly without making the list."""
        playable = self.playable()
        if self.house.several or playable & self.house.powers.rank:
            return super().random_move(dice)
        other = self.move_without_card(playable)
        if not playable and other is not None:
            dice.below(1)  # Later choices must not depend on this shortcut.
            return other
        forms: i64 = 2 if self.hands[self.turn].size == 2 else 1
        asking = playable & self.house.powers.asks_suit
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
