"""The play of Fortuna Remi, clauses F1 to F12 of docs/rules.md, and what a seat sees of it."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import Card, first_card
from kibic.core.dice import Dice
from kibic.core.errors import Refusal
from kibic.core.events import turn_draw
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.core.standings import Standing, ranked
from kibic.games.fortuna import refusals
from kibic.games.fortuna.events import Added, Melded, Score, ScoreLine, Take, discard_event
from kibic.games.fortuna.house_rules import USUAL_RULES, HouseRules
from kibic.games.fortuna.listing import list_adds, list_melds
from kibic.games.fortuna.melds import Meld
from kibic.games.fortuna.moves import DISCARDS, DRAW, FortunaMove, read_move
from kibic.games.fortuna.offers import offers_for
from kibic.games.fortuna.scoring import face_value, hand_points

HAND_SIZE: Final = 11


def match_is_over(totals: list[int], deals_played: i64, house: HouseRules) -> bool:
    """F12, after a deal has been scored."""
    if house.deals:
        return deals_played >= house.deals
    best = max(totals)
    return best >= house.target and totals.count(best) == 1


@final
class Fortuna(Game):
    def __init__(self, players: i64, seed: int, house: HouseRules) -> None:
        super().__init__(players, seed, house.pack)
        self.house: Final = house
        self.has_drawn = False
        self.melds: list[list[Meld]] = []
        self.totals: list[int] = [0] * int(players)
        self.deal: i64 = 0

    @property
    def name(self) -> str:
        return "fortuna"

    @property
    def rules(self) -> dict[str, Any]:
        return self.house.values.copy()

    @property
    def winners(self) -> list[int]:
        if self.turn != NOBODY:
            return []
        best = max(self.totals)
        return [seat for seat, total in enumerate(self.totals) if total == best]

    def standings(self) -> list[Standing]:
        return ranked([-total for total in self.totals], self.totals)

    def laid(self, seat: int) -> list[dict[str, Any]]:
        return [meld.to_dict() for meld in self.melds[seat]]

    # What is allowed.

    def can_draw(self) -> bool:
        return len(self.stock) > 0 or (self.reshuffled < self.house.reshuffles and len(self.pile) > 1)

    def legal_moves(self) -> list[Move]:
        moves: list[Move] = []
        if self.turn == NOBODY:
            return moves
        hand, melds, repeat_suits = self.hands[self.turn], self.melds[self.turn], self.house.repeat_suits
        if self.has_drawn:
            list_melds(moves, hand, repeat_suits, None)
            list_adds(moves, hand.once, melds, repeat_suits, False)
            cards = hand.once
            while cards:
                moves.append(DISCARDS[first_card(cards).index])
                cards &= cards - 1
            return moves
        if self.can_draw():
            moves.append(DRAW)
        if self.pile:
            list_melds(moves, hand, repeat_suits, self.pile[-1])
            if self.house.take_to_add:
                list_adds(moves, self.pile[-1].bit, melds, repeat_suits, True)
        return moves

    def read_move(self, text: str) -> Move:
        return read_move(text)

    def refusal(self, move: Move) -> Refusal | None:
        if not isinstance(move, FortunaMove):
            return errors.UNKNOWN_MOVE
        if (move is DRAW or move.takes) == self.has_drawn:
            return errors.ALREADY_DRAWN if self.has_drawn else refusals.DRAW_FIRST
        if move.meld is not None:
            return move.meld.refusal(self.house.repeat_suits) or self.missing_cards(move.meld, move.takes)
        card = move.card
        if card is None:
            return None if self.can_draw() else errors.NOTHING_TO_DRAW
        if move.takes:
            if not self.house.take_to_add:
                return refusals.TAKE_NEEDS_NEW_MELD
            if not self.pile or card is not self.pile[-1]:
                return refusals.TAKE_NEEDS_TOP
        elif not card.bit & self.hands[self.turn].once:
            return errors.NOT_IN_HAND
        if move.target < 0:
            return None
        if move.target >= len(self.melds[self.turn]):
            return refusals.NO_SUCH_MELD
        meld = self.melds[self.turn][move.target]
        return (
            None
            if card.bit & meld.takes(move.side, self.house.repeat_suits)
            else meld.why_not(card, move.side)
        )

    def missing_cards(self, meld: Meld, takes: bool) -> Refusal | None:
        cards = list(meld.cards)
        if takes:
            if not self.pile or self.pile[-1] not in cards:
                return refusals.TAKE_NEEDS_TOP
            cards.remove(self.pile[-1])
        left = self.hands[self.turn].copy()
        for card in cards:
            if not card.bit & left.once:
                return errors.NOT_IN_HAND
            left.remove(card)
        return None

    # What a move does.

    def apply(self, move: Move) -> None:
        assert isinstance(move, FortunaMove)
        if move.takes:
            self.take_pile()
        if move.meld is not None:
            self.lay(move.meld)
        elif move.card is None:
            self.draw()
        elif move.target >= 0:
            self.add(move.card, move)
        else:
            self.discard(move.card)
            return
        if self.hands[self.turn].size == 0:
            self.end_deal()

    def draw(self) -> None:
        if not self.stock:
            self.refill_stock(self.deal)
        card = self.stock.pop()
        self.hands[self.turn].add(card)
        self.has_drawn = True
        if self.dice is None:
            self.events.append(turn_draw(self.turn, card))

    def take_pile(self) -> None:
        """All of it goes into the hand, from where the same move lays the top card."""
        hand = self.hands[self.turn]
        for card in self.pile:
            hand.add(card)
        if self.dice is None:
            self.events.append(Take(self.turn, self.pile[-1], len(self.pile) - 1, tuple(self.pile[-2::-1])))
        self.pile = []
        self.has_drawn = True

    def lay(self, meld: Meld) -> None:
        hand, melds = self.hands[self.turn], self.melds[self.turn]
        for card in meld.cards:
            hand.remove(card)
        if self.dice is None:
            self.events.append(Melded(self.turn, len(melds), meld))
        melds.append(meld)

    def add(self, card: Card, move: FortunaMove) -> None:
        melds = self.melds[self.turn]
        self.hands[self.turn].remove(card)
        meld = melds[move.target] = melds[move.target].with_card(card, move.side)
        if self.dice is None:
            self.events.append(Added(self.turn, move.target, card, move.end, meld))

    def discard(self, card: Card) -> None:
        hand = self.hands[self.turn]
        hand.remove(card)
        self.pile.append(card)
        if self.dice is None:
            self.events.append(discard_event(self.turn, card))
        if hand.size == 0 or not self.can_draw():
            self.end_deal()
        else:
            self.has_drawn = False
            self.turn = self.seat_after(self.turn)

    def points(self, seat: i64) -> i64:
        """What a seat scores if the deal ends now (F11)."""
        points = -hand_points(self.hands[seat])
        for meld in self.melds[seat]:
            points += meld.points
        return points

    def end_deal(self) -> None:
        for seat in range(self.players):
            self.totals[seat] += int(self.points(seat))
        if self.dice is not None:
            self.finish()
            return
        sheet = [
            ScoreLine(tuple(self.melds[seat]), tuple(self.hands[seat].cards()), self.points(seat), total)
            for seat, total in enumerate(self.totals)
        ]
        went_out = self.to_move if self.hands[self.turn].size == 0 else None
        self.events.append(Score(went_out, self.deal, tuple(sheet)))
        if match_is_over(self.totals, self.deal, self.house):
            self.finish()
        else:
            self.start_deal()

    def start_deal(self) -> None:
        self.deal += 1
        self.has_drawn = False
        self.melds = [[] for _ in range(self.players)]
        self.deal_cards(self.deal, HAND_SIZE, (self.deal - 1) % self.players)

    # Copies and views.

    def bare_copy(self) -> Fortuna:
        twin = Fortuna(self.players, self.seed, self.house)
        self.copy_cards_to(twin)
        twin.has_drawn = self.has_drawn
        twin.melds = [melds.copy() for melds in self.melds]
        twin.totals = self.totals.copy()
        twin.deal = self.deal
        return twin

    def deal_again(self) -> Fortuna:
        game = Fortuna(self.players, self.seed, self.house)
        game.start_deal()
        return game

    def own_position(self) -> dict[str, Any]:
        return {
            "has_drawn": self.has_drawn,
            "melds": [[repr(meld) for meld in melds] for melds in self.melds],
            "totals": self.totals.copy(),
            "deal": self.deal,
            "reshuffled": self.reshuffled,
        }

    def view_for(self, seat: int | None) -> View:
        return FortunaView(self, seat)


@final
class FortunaView(View):
    def __init__(self, game: Fortuna, seat: int | None) -> None:
        super().__init__(game, seat)
        self.house: Final = game.house
        self.has_drawn: Final = game.has_drawn
        self.melds: Final = tuple([tuple(melds) for melds in game.melds])
        self.totals: Final = tuple(game.totals)
        self.deal: Final[int] = game.deal
        self.reshuffled: Final[int] = game.reshuffled
        self.next_player: Final = None if game.is_over else int(game.seat_after(game.turn))

    def offers(self, cards: Any) -> list[dict[str, Any]]:
        return offers_for(self, cards)

    def laid(self, seat: int) -> list[dict[str, Any]]:
        return [meld.to_dict() for meld in self.melds[seat]]

    def card_points(self, card: Card | str) -> int:
        return face_value(Card(card))

    def cards_in_sight(self) -> list[Card]:
        return super().cards_in_sight() + [
            card for melds in self.melds for meld in melds for card in meld.cards
        ]

    def own_dict(self) -> dict[str, Any]:
        return self.own_dict_with([self.laid(seat) for seat in range(self.players)])

    def own_dict_with(self, melds: list[Any]) -> dict[str, Any]:
        return {
            "has_drawn": self.has_drawn,
            "melds": melds,
            "totals": list(self.totals),
            "deal": self.deal,
            "reshuffled": self.reshuffled,
        }

    def game_with(self, hands: list[Hand], stock: list[Card], pile: list[Card], dice: Dice) -> Fortuna:
        game = Fortuna(self.players, 0, self.house)
        self.lay_out(game, hands, stock, pile)
        game.has_drawn = self.has_drawn
        game.melds = [list(melds) for melds in self.melds]
        game.totals = list(self.totals)
        game.deal = self.deal
        game.reshuffled = self.reshuffled
        return game


def deal(players: int, seed: int, rules: dict[str, Any] | None) -> Game:
    game = Fortuna(players, seed, USUAL_RULES if rules is None else HouseRules(rules))
    game.start_deal()
    return game
