"""What a Fortuna Remi hand is worth to its holder, in sixteenths of a point.

If the deal ends before the holder's next turn, the hand costs its face value. If not, it is worth
what it promises: melds to come, and above all the chance to take the pile.
"""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.fortuna.patterns import beside, completing, near
from kibic.bots.heuristic import Notes
from kibic.core.cards import TWOS, Card, count_cards
from kibic.core.hand import Hand
from kibic.games.fortuna.melds import GROUP, HIGH, LOW, NO_END, Meld
from kibic.games.fortuna.rules import Fortuna
from kibic.games.fortuna.scoring import QUEEN_OF_SPADES, THREES_TO_SEVENS, face_value, hand_points

POINT: Final[i64] = 16
SURE: Final[i64] = 256
USUAL_CARD: Final[i64] = 8  # Points, of a card left in a hand.
THE_MATCH: Final[i64] = 200 * POINT


@final
class Weights:
    def __init__(self, weights: dict[str, list[int]]) -> None:
        self.threat: Final = weights["threat"]  # By an opponent's card count: out next turn, of SURE.
        self.size: Final = weights["size"]  # By the cards kept.
        self.twos: Final = weights["twos"]  # The first, the second, each further.
        self.ready: Final[i64] = weights["ready"][0]
        self.paired: Final[i64] = weights["paired"][0]
        self.paired_card: Final[i64] = weights["paired_card"][0]
        self.paired_with_two: Final[i64] = weights["paired_with_two"][0]
        self.near_own_melds: Final[i64] = weights["near_own_melds"][0]
        self.loose: Final[i64] = weights["loose"][0]
        self.twin: Final[i64] = weights["twin"][0]
        self.queen: Final[i64] = weights["queen"][0]
        self.queen_bait: Final[i64] = weights["queen_bait"][0]
        self.open_ends: Final[i64] = weights["open_ends"][0]
        # Pairs of weights: a constant, and one for each card in the pile.
        self.outs: Final = weights["outs"]
        self.many_outs: Final = weights["many_outs"]
        self.outs_with_two: Final = weights["outs_with_two"]
        self.two_for_pile: Final = weights["two_for_pile"]
        self.take: Final = weights["take"]
        self.feed_known: Final = weights["feed_known"]
        self.feed_unknown: Final = weights["feed_unknown"]
        self.feed_cold: Final = weights["feed_cold"]
        self.feed_two: Final = weights["feed_two"]
        self.feed_value: Final[i64] = weights["feed_value"][0]
        self.take_threat: Final[i64] = weights["take_threat"][0]
        self.go_out: Final = weights["go_out"]  # A constant, each opponent's card, each card in the pile.


def open_ends(meld: Meld, repeat_suits: bool) -> i64:
    """The cards other than twos that a meld takes."""
    if meld.low == GROUP:
        return meld.takes(NO_END, repeat_suits) & ~TWOS
    return (meld.takes(LOW, repeat_suits) | meld.takes(HIGH, repeat_suits)) & ~TWOS


def _value(cards: i64) -> i64:
    if not cards:
        return 0
    return (
        10 * count_cards(cards)
        - 5 * count_cards(cards & THREES_TO_SEVENS)
        + 40 * i64(cards & QUEEN_OF_SPADES != 0)
    )


def _by_pile(weights: list[int], pile: i64) -> i64:
    return i64(weights[0]) + i64(weights[1]) * pile // 4


def _verdict(game: Fortuna) -> i64:
    """1 if going out now would probably win the match, -1 if it would lose it, and otherwise 0."""
    own: i64 = 0
    rival: i64 = -(1 << 40)
    for seat in range(game.players):
        total: i64 = game.totals[seat]
        for meld in game.melds[seat]:
            total += meld.points
        if seat == game.turn:
            own = total + hand_points(game.hands[seat]) * 3 // 4
        else:
            rival = max(rival, total - USUAL_CARD * game.hands[seat].size)
    house = game.house
    if game.deal >= house.deals if house.deals else max(own, rival) >= house.target:
        return i64(own > rival) - i64(own < rival)
    return 0


@final
class Appraisal:
    """The table as the seat to move sees it, from which hands and discards are valued."""

    def __init__(self, game: Fortuna, notes: Notes, weights: Weights) -> None:
        seat = game.turn
        after = game.seat_after(seat)
        gone = Hand(0, 0, 0)
        for card in game.pile:
            gone.add(card)
        threat: i64 = 0
        their_cards: i64 = 0
        for other in range(game.players):
            for meld in game.melds[other]:
                gone.twice |= gone.once & meld.naturals
                gone.once |= meld.naturals
            if other != seat:
                size = game.hands[other].size
                threat += i64(weights.threat[min(size, len(weights.threat) - 1)])
                their_cards += size
        if len(game.stock) < game.players and game.reshuffled >= game.house.reshuffles:
            threat = SURE
        naturals = game.pack.mask & ~TWOS
        self.game: Final = game
        self.weights: Final = weights
        self.threat: Final[i64] = max(0, min(threat, SURE))
        self.live: Final[i64] = naturals & ~gone.twice
        self.both_live: Final[i64] = naturals & ~gone.once
        self.pile: Final[i64] = min(len(game.pile), 14)
        self.their_cards: Final[i64] = their_cards // (game.players - 1)
        self.next_holds: Final[i64] = notes.holds[after]
        self.next_lacks: Final[i64] = notes.lacks[after]
        self.next_size: Final[i64] = game.hands[after].size

    def copies(self, cards: i64) -> i64:
        return count_cards(cards & self.live) + count_cards(cards & self.both_live)

    def going_out(self) -> i64:
        weights = self.weights.go_out
        value = i64(weights[0]) + i64(weights[1]) * self.their_cards + i64(weights[2]) * self.pile
        return value * (SURE - self.threat) // SURE + THE_MATCH * _verdict(self.game)

    def hand(self, hand: Hand, ends: i64, kept: i64, pile: i64) -> i64:
        """`ends` is what the own melds take; `kept` the cards that the turn will end with."""
        if kept <= 0:
            return self.going_out()
        weights = self.weights
        cards = hand.once & ~TWOS
        twos = hand.count_of(TWOS)
        outs, close = completing(cards), near(cards)
        ready = cards & (outs | ends)
        paired = cards & close & ~ready
        out_count = self.copies(outs)

        promise = weights.ready * _value(ready) + weights.loose * _value(cards & ~ready & ~paired)
        promise += (weights.paired + weights.paired_with_two * i64(twos > 0)) * _value(paired)
        promise += weights.paired_card * count_cards(paired) + weights.open_ends * self.copies(ends)
        promise += weights.near_own_melds * _value(cards & ~ready & beside(ends))
        promise += _by_pile(weights.outs, pile) * min(out_count, 10)
        promise += _by_pile(weights.many_outs, pile) * max(out_count - 10, 0)
        promise += i64(weights.size[min(kept, len(weights.size)) - 1])
        if hand.twice & cards:
            promise += weights.twin * count_cards(hand.twice & cards)
        if cards & ~ready & QUEEN_OF_SPADES:
            promise += weights.queen
        if (outs | ends) & self.live & QUEEN_OF_SPADES:
            promise += weights.queen_bait
        if twos:
            promise += i64(weights.twos[0]) + _by_pile(weights.two_for_pile, pile) * i64(kept > 1)
            promise += _by_pile(weights.outs_with_two, pile) * min(self.copies(close & ~outs), 50) // 4
        if twos > 1:
            promise += i64(weights.twos[1]) + i64(weights.twos[2]) * (twos - 2)
        return (promise * (SURE - self.threat) - POINT * hand_points(hand) * self.threat) // SURE

    def feeding(self, card: Card) -> i64:
        """What a discard gives away, by how likely the next player is to take the pile with it."""
        weights, pile = self.weights, self.pile
        if self.next_size < 2:
            return 0
        if card.bit & TWOS:
            return _by_pile(weights.feed_two, pile)
        holds = self.next_holds
        if card.bit & completing(holds) or (holds & TWOS and card.bit & near(holds)):
            return _by_pile(weights.feed_known, pile) + weights.feed_value * face_value(card)
        partners = self.copies(near(card.bit)) + 3 * count_cards(near(card.bit) & holds)
        risk = _by_pile(weights.feed_unknown, pile) + weights.feed_value * face_value(card) // 2
        risk = risk * partners * min(self.next_size, 14) // 128
        lacks = self.next_lacks
        cold: i64 = i64(card.bit & lacks != 0) + i64(card.same_rank & lacks != 0)
        return risk - cold * _by_pile(weights.feed_cold, pile)

    def after_discard(self, hand: Hand, ends: i64, card: Card) -> i64:
        hand.remove(card)
        worth = self.hand(hand, ends, hand.size, self.pile) - self.feeding(card)
        hand.add(card)
        return worth
