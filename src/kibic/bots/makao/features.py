"""A Makaó move as features: what the mover knows just after it, before anyone else has acted.

Suits have no worth of their own, so they are listed in a fixed order: the suit to follow, then the
others from the longest in hand down. Cards are told apart only by their powers.
"""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.makao.notes import ANSWERS, KEPT, LAST_SUIT, LAST_WAY, UNKNOWN, MakaoNotes
from kibic.core.cards import ACES, CLUBS, Card, count_cards, first_card, suit_mask
from kibic.core.hand import Hand
from kibic.games.makao.matching import companions, fitting, stop_answers
from kibic.games.makao.moves import FIRST_RANK, NO_REQUEST, PASS, MakaoMove, cards_asked
from kibic.games.makao.powers import Powers
from kibic.games.makao.rules import Makao
from kibic.games.makao.scoring import card_points

#: Each feature's name and the number of values that it takes, in the order of `Situation.features`.
FEATURES: Final[list[tuple[str, int]]] = [
    ("kind of move", 28),
    ("top card's power", 12),
    ("penalty", 13),
    ("own cards", 16),
    ("own and next player's cards", 49),
    ("kind of move and next player's cards", 100),
    ("next player's cards", 14),
    ("cards of the player after", 9),
    ("previous player's cards", 9),
    ("fewest cards of the others", 8),
    ("players left", 9),
    ("missed turns", 4),
    ("next player's answers", 7),
    ("next player's kept cards", 7),
    ("next player's last suit", 16),
    ("previous player's last suit", 16),
    ("next player lacks the rank", 2),
    ("own cards that fit", 7),
    ("own cards of the rank", 5),
    ("own answers", 4),
    ("own draw cards", 6),
    ("own asking cards", 5),
    ("own other powers", 5),
    ("own ranks", 9),
    ("own twins", 3),
    ("unseen cards that fit", 25),
    ("unseen cards of the rank", 8),
    ("unseen cards that the hand goes on", 17),
    ("unseen draw cards", 17),
    ("stock", 14),
    ("points in hand", 14),
    ("rules", 32),
    *[
        (f"suit {place}: {name}", size)
        for place in range(4)
        for name, size in [
            ("plain cards", 7),
            ("draw cards", 9),
            ("asking cards", 9),
            ("other powers", 24),
            ("ranks held in another suit too", 4),
            ("unseen cards", 16),
            ("unseen draw cards", 9),
            ("next player may hold", 7),
            ("previous player may hold", 7),
        ]
    ],
]

_POWER_NUMBERS: Final = {
    kind: number
    for number, kind in enumerate(
        ["plain", "draw", "back", "suit", "wild", "rank", "skip", "stop", "reverse", "again"]
    )
}
_LIGHT_DRAW: Final[i64] = 10  # A draw card of at most two cards.
_MORE: Final[i64] = 12
_PASS: Final[i64] = 24
_PASS_STOPPED: Final[i64] = 25
_DRAW: Final[i64] = 26
_DRAW_PENALTY: Final[i64] = 27


def _power_number(card: Card, powers: Powers) -> i64:
    power = powers.of(card)
    if card.bit & powers.draw and power.count <= 2:
        return _LIGHT_DRAW
    return i64(_POWER_NUMBERS[power.kind])


def _ranks(cards: i64) -> i64:
    return (cards | cards >> 13 | cards >> 26 | cards >> 39) & CLUBS


def _reach(cards: i64) -> i64:
    """The top cards that these can be played on."""
    reach = _ranks(cards) * ACES
    for suit in range(i64(4)):
        if cards & suit_mask(suit):
            reach |= suit_mask(suit)
    return reach


def _two_counts(cards: Hand, first: i64, second: i64) -> i64:
    if not cards.once & (first | second):
        return 0
    return min(cards.count_of(first), 2) * 3 + min(cards.count_of(second), 2)


def _suits_in_order(hand: Hand, first: i64) -> i64:
    """The four suits' indexes, two bits each from the lowest up."""
    order, left = first, 15 & ~(1 << first)
    for place in range(i64(1), 4):
        longest: i64 = 0
        length: i64 = -1
        for suit in range(i64(4)):
            if (left >> suit) & 1 and hand.count_of(suit_mask(suit)) > length:
                longest, length = suit, hand.count_of(suit_mask(suit))
        order |= longest << (2 * place)
        left &= ~(1 << longest)
    return order


@final
class Situation:
    """What the moves of one decision have in common."""

    def __init__(self, game: Makao, notes: MakaoNotes) -> None:
        unseen = game.pack.as_hand()
        for card in game.pile:
            unseen.remove(card)
        for card in game.hands[game.turn].cards():
            unseen.remove(card)
        light: i64 = 0
        cards = game.house.powers.draw
        while cards:
            card = first_card(cards)
            cards &= cards - 1
            if game.house.powers.of(card).count <= 2:
                light |= card.bit
        fewest: i64 = 99
        for seat in range(game.players):
            if seat != game.turn and not game.has_finished(seat):
                fewest = min(fewest, game.hands[seat].size)
        self.game: Final = game
        self.notes: Final = notes
        self.unseen: Final = unseen
        self.light_draws: Final[i64] = light
        self.fewest: Final[i64] = fewest

    def share(self, cards: i64, whole: i64) -> i64:
        """How much of what is unseen these cards are, out of `whole`."""
        return self.unseen.count_of(cards) * whole // max(1, self.unseen.size)

    def last_suit(self, seat: i64, order: i64) -> i64:
        place: i64 = 0
        while (order >> (2 * place)) & 3 != self.notes.count(seat, LAST_SUIT):
            place += 1
        return self.notes.count(seat, LAST_WAY) * 4 + place

    def features(self, move: MakaoMove) -> list[int]:
        game, notes, house, powers = self.game, self.notes, self.game.house, self.game.house.powers
        hand, top, asked = game.hands[game.turn], game.pile[-1], game.asked
        penalty, direction, card = game.penalty, game.direction, move.card
        sent_back: i64 = 0
        if card is not None:
            hand = hand.copy()
            hand.remove(card)
            top, asked = card, move.asked
            kind = _power_number(card, powers) + _MORE * i64(move.more)
            penalty = (penalty + powers.of(card).count) * i64(card.bit & powers.draw != 0)
            sent_back = powers.of(card).count * i64(card.bit & powers.back != 0)
            if card.bit & powers.reverse and not move.more:
                direction = -direction
        elif move is PASS:
            kind = _PASS_STOPPED if game.stopped else _PASS
        else:
            kind = _DRAW_PENALTY if penalty else _DRAW

        after, before = game.seat_beside(game.turn, direction), game.seat_beside(game.turn, -direction)
        beyond = game.seat_beside(after, direction)
        after_size = game.hands[after].size + sent_back * i64(after == before)
        is_pending = card is not None and penalty > 0
        if move.more:
            fits = companions(top, house)
        elif card is not None and card.bit & powers.stop:
            fits = stop_answers(top, house)
        else:
            fits = fitting(top, asked, is_pending, house)
        rank = cards_asked(asked) if asked >= FIRST_RANK else top.same_rank
        order = _suits_in_order(hand, asked if NO_REQUEST < asked < FIRST_RANK else top.suit_index)
        others = powers.acts_at_once
        points: i64 = 0
        if house.deals:
            for held in hand.cards():
                points += card_points(held, powers)
        # Whether the move attacks, holds up or merely passes the turn, or is one of the four without a card.
        broad_kind = (
            kind - _PASS + 6
            if card is None
            else min(penalty, 3) + 4 * i64(card.bit & (powers.skip | powers.stop) != 0)
        )

        features: list[int] = [
            kind,
            11 if asked >= FIRST_RANK else _power_number(top, powers),
            min(penalty, 12),
            hand.size,
            min(hand.size, 6) * 7 + min(after_size, 6),
            broad_kind * 10 + min(after_size, 4) * 2 + i64(hand.size <= 1),
            after_size,
            0 if beyond == game.turn else game.hands[beyond].size + 1,
            0 if before == after else game.hands[before].size + sent_back + 1,
            self.fewest,
            game.players - len(game.finished) - 2,
            ((game.skipping >> after) & 1) * 2 + ((game.skipping >> game.turn) & 1),
            notes.count(after, ANSWERS),
            notes.count(after, KEPT),
            self.last_suit(after, order),
            0 if before == after else self.last_suit(before, order),
            i64(i64(notes.lacks[after]) & rank == rank),
            hand.count_of(fits),
            hand.count_of(rank),
            hand.count_of(top.same_rank & (powers.draw | powers.stop) | house.cancels),
            hand.count_of(powers.draw),
            hand.count_of(powers.asks),
            hand.count_of(others),
            count_cards(_ranks(hand.once)),
            count_cards(hand.twice),
            self.share(fits, 40),
            self.unseen.count_of(rank),
            self.share(_reach(hand.once), 16),
            self.share(powers.draw, 48),
            len(game.stock) if len(game.stock) < 4 else 4 + len(game.stock) // 8,
            (points + 9) // 10 + i64(house.deals > 0),
            i64(house.last_round)
            + 2 * i64(house.several)
            + 4 * i64(house.free_draw)
            + 8 * i64(house.play_on)
            + 16 * i64(house.cancels != 0),
        ]
        light, heavy = self.light_draws, powers.draw & ~self.light_draws
        for place in range(i64(4)):
            index = (order >> (2 * place)) & 3
            suit = suit_mask(index)
            own = hand.once & suit
            features.append(hand.count_of(suit & powers.plain))
            features.append(_two_counts(hand, suit & light, suit & heavy))
            features.append(_two_counts(hand, suit & powers.wild, suit & (powers.suit | powers.rank)))
            features.append(
                min(hand.count_of(suit & (powers.skip | powers.stop)), 2) * 8
                + i64(own & powers.again != 0) * 4
                + i64(own & powers.reverse != 0) * 2
                + i64(own & powers.back != 0)
            )
            features.append(count_cards(_ranks(own) & _ranks(hand.once & ~suit)))
            features.append(self.share(suit, 32))
            features.append(_two_counts(self.unseen, suit & light, suit & heavy))
            features.append(notes.count(after, index))
            features.append(UNKNOWN if before == after else notes.count(before, index))
        return features
