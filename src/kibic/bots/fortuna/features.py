"""A Fortuna Remi turn as features: what the mover knows at its end, or just before drawing.

*Ready* cards can be laid as they are, *paired* ones need one more card, and *outs* are the cards that
would make a meld, and so buy the pile.
"""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.fortuna.notes import FortunaNotes
from kibic.bots.fortuna.patterns import beside, completing, near
from kibic.bots.fortuna.plan import Plan, open_ends
from kibic.core.cards import TWOS, Card, count_cards, first_card
from kibic.core.hand import Hand, hand_of
from kibic.games.fortuna.rules import Fortuna
from kibic.games.fortuna.scoring import QUEEN_OF_SPADES, THREES_TO_SEVENS, hand_points

#: Each feature's name and the number of values that it takes, in the order of `Situation.features`.
FEATURES: Final[list[tuple[str, int]]] = [
    ("moment", 3),
    ("own cards", 24),
    ("own twos and cards", 40),
    ("points in hand", 26),
    ("ready points", 26),
    ("ready cards", 13),
    ("paired points", 26),
    ("paired cards", 15),
    ("loose points", 16),
    ("loose cards", 10),
    ("cards not ready, and twos", 36),
    ("outs", 30),
    ("high outs", 18),
    ("outs with a two", 32),
    ("outs if a two comes", 32),
    ("outs that the previous player holds", 4),
    ("outs like those the previous player threw", 8),
    ("cards that the own melds take", 16),
    ("cards beside those", 5),
    ("own melds", 8),
    ("twins", 4),
    ("queens of spades in hand", 9),
    ("wanted queens of spades", 12),
    ("pile", 26),
    ("pile and outs", 42),
    ("pile and outs with a two", 42),
    ("pile's ready points", 26),
    ("pile's other points", 20),
    ("pile's twos and queens", 9),
    ("pile's ready points for the next player", 20),
    ("discard's value", 5),
    ("discard's pairs", 26),
    ("discard's risk", 16),
    ("discard's risk and pile", 42),
    ("discard's known use and pile", 35),
    ("discard like those the next player threw", 8),
    ("next player's cards", 18),
    ("next player's cards and pile", 42),
    ("next player's known cards", 12),
    ("next player's known cards that are not ready", 10),
    ("next player's melds", 7),
    ("previous player's cards", 14),
    ("fewest cards of the others", 13),
    ("fewest cards and points in hand", 56),
    ("fewest cards and ready points", 42),
    ("fewest cards and twos", 28),
    ("cards not ready, and cards that the own melds take", 30),
    ("discard's neighbours", 15),
    ("next player's chance to take", 17),
    ("that chance times the pile's points", 24),
    ("own chance to take times the pile's points", 24),
    ("next player's cards, and cards that their melds take", 32),
    ("fewest unknown cards of the others", 12),
    ("mean cards of the others", 16),
    ("mean known points of the others", 16),
    ("others' known twos and queens", 9),
    ("unseen twos", 9),
    ("rounds left", 10),
    ("stock", 22),
    ("rounds played", 16),
    ("players", 4),
    ("rules", 4),
]

_END_OF_TURN: Final[i64] = 0
_BEFORE_DRAWING: Final[i64] = 1
_GOING_OUT: Final[i64] = 2
_SURE: Final[i64] = 256
# Who has passed a pile of this size is unlikely to have held a two then.
_TEMPTING_PILE: Final[i64] = 3


def _points(cards: Hand, among: i64) -> i64:
    if not cards.once & among:
        return 0
    low, queens = cards.count_of(among & THREES_TO_SEVENS), cards.count_of(among & QUEEN_OF_SPADES)
    return 10 * cards.count_of(among) - 5 * low + 40 * queens


def _step(count: i64) -> i64:
    """0, 1, 2, 3 or 4, 5 to 7, 8 to 12, and more, as 0 to 6."""
    if count <= 3:
        return count
    return 3 + i64(count > 4) + i64(count > 7) + i64(count > 12)


def _chance_of_any(wanted: i64, among: i64, tries: i64) -> i64:
    """Roughly, out of `_SURE`, the chance that so many cards include a wanted one."""
    expected = _SURE * wanted * tries // max(1, among)
    return _SURE - _SURE * _SURE // (_SURE + expected + expected * expected // (2 * _SURE))


def _either(first: i64, second: i64) -> i64:
    return first + second - first * second // _SURE


def _joined(first: Hand, second: Hand) -> Hand:
    return Hand(first.once | second.once, first.twice | second.twice | first.once & second.once, 0)


def laid_points(game: Fortuna, seat: i64) -> i64:
    points: i64 = 0
    for meld in game.melds[seat]:
        points += meld.points
    return points


@final
class Situation:
    """What the lines of one decision have in common."""

    def __init__(self, game: Fortuna, notes: FortunaNotes) -> None:
        unseen = game.pack.as_hand()
        known = game.pile + game.hands[game.turn].cards()
        held = Hand(0, 0, 0)
        fewest: i64 = 99
        fewest_unknown: i64 = 99
        cards: i64 = 0
        points: i64 = 0
        for seat in range(game.players):
            for meld in game.melds[seat]:
                known.extend(meld.cards)
            if seat != game.turn:
                size, holds = game.hands[seat].size, notes.holds[seat]
                if holds.size:
                    known.extend(holds.cards())
                held = _joined(held, holds)
                fewest, fewest_unknown = min(fewest, size), min(fewest_unknown, max(0, size - holds.size))
                cards, points = cards + size, points + hand_points(holds)
        for card in known:
            if unseen.once & card.bit:
                unseen.remove(card)
        drawable: i64 = len(game.stock)
        if game.reshuffled < game.house.reshuffles:
            drawable += len(game.pile) + len(game.stock) // 2
        self.game: Final = game
        self.notes: Final = notes
        self.unseen: Final = unseen
        self.pile: Final = hand_of(game.pile)
        self.after: Final[i64] = game.seat_after(game.turn)
        self.before: Final[i64] = (game.turn + game.players - 1) % game.players
        self.fewest: Final[i64] = fewest
        ends: i64 = 0
        for meld in game.melds[self.after]:
            ends |= open_ends(meld, game.house.repeat_suits)
        self.next_outs: Final[i64] = unseen.count_of(ends)
        self.table: Final[list[int]] = [
            fewest_unknown,
            cards // (game.players - 1),
            points // (game.players - 1) // 10,
            min(held.count_of(TWOS), 2) * 3 + held.count_of(QUEEN_OF_SPADES),
            unseen.count_of(TWOS),
            drawable // game.players,
            len(game.stock) // 4,
            min(notes.turns // game.players, 15),
            game.players - 2,
            2 * i64(game.house.repeat_suits) + i64(game.house.take_to_add),
        ]

    def pairs_for(self, card: Card) -> i64:
        """How many pairs of cards that the next player may hold make a meld with this one.

        A card that they are known to hold counts as several unseen ones.
        """
        holds, unseen = self.notes.holds[self.after], self.unseen
        pairs: i64 = 0
        partners = near(card.bit) & (unseen.once | holds.once)
        while partners:
            first = first_card(partners)
            partners &= partners - 1
            seconds = completing(card.bit | first.bit) & partners
            if seconds:
                own = unseen.count_of(first.bit) + 6 * i64(holds.once & first.bit != 0)
                pairs += own * (unseen.count_of(seconds) + 6 * count_cards(holds.once & seconds))
        return pairs

    def next_takes(self, card: Card, pile: i64) -> i64:
        """Out of `_SURE`, the chance that the next player can take a pile of this size under this card."""
        holds, unseen, size = self.notes.holds[self.after], self.unseen, self.game.hands[self.after].size
        if size < 2:
            return 0
        if card.bit & (TWOS | completing(holds.once)):
            return _SURE
        unknown, partners = max(0, size - holds.size), near(card.bit)
        two = partner = _SURE
        if not holds.once & TWOS:
            fresh = min(unknown, 2) if pile >= _TEMPTING_PILE + self.game.players else unknown
            two = _chance_of_any(unseen.count_of(TWOS), unseen.size, fresh)
        if not holds.once & partners:
            partner = _chance_of_any(unseen.count_of(partners), unseen.size, unknown)
        with_known = unseen.count_of(completing(holds.once & partners | card.bit) & partners)
        return _either(two * partner // _SURE, _chance_of_any(with_known, unseen.size, unknown))

    def features(self, plan: Plan, takes: bool, discard: Card | None) -> list[int]:
        """With no `discard`, the plan either lays the whole hand or is the empty one before drawing."""
        game, notes, unseen = self.game, self.notes, self.unseen
        hand = plan.hand.copy()
        pile = Hand(0, 0, 0) if takes else self.pile.copy()
        holds, next_size = notes.holds[self.after], game.hands[self.after].size
        value: i64 = 0
        pairs: i64 = 0
        use: i64 = 0
        cold: i64 = 0
        neighbours: i64 = 0
        taken: i64 = 0
        if discard is not None:
            hand.remove(discard)
            pile.add(discard)
            lacks: i64 = notes.lacks[self.after]
            if discard.bit & TWOS:
                value, use = 4, 4
            else:
                value = 1 + i64(not discard.bit & THREES_TO_SEVENS) + i64(discard.bit == QUEEN_OF_SPADES)
                pairs = self.pairs_for(discard)
                if discard.bit & completing(holds.once):
                    use = 3
                elif holds.once & TWOS:
                    use = 1 + i64(discard.bit & near(holds.once) != 0)
            neighbours, taken = unseen.count_of(near(discard.bit)), self.next_takes(discard, pile.size)
            cold = i64(discard.bit & lacks != 0) * 4 + i64(discard.same_rank & lacks != 0) * 2
            cold += i64(beside(discard.bit) & lacks != 0)
        moment = _GOING_OUT if not hand.size else _BEFORE_DRAWING if discard is None else _END_OF_TURN

        cards, twos, ends = hand.once & ~TWOS, hand.count_of(TWOS), plan.ends
        outs, close = completing(cards), near(cards)
        ready = cards & (outs | ends)
        paired = cards & near(cards & ~ready) & ~ready
        loose = cards & ~ready & ~paired
        out_count, close_count = unseen.count_of(outs), unseen.count_of(close & ~outs)
        both, theirs = _joined(hand, pile), _joined(holds, pile)
        both_ready = completing(both.once) | ends
        pile_step, points = _step(pile.size), hand_points(hand)
        unknown = max(0, next_size - holds.size)
        risk = min(pairs * unknown * (unknown + 2) // 300, 15)
        if next_size > 1:
            among = unseen.size * (unseen.size - 1)
            taken = _either(taken, _chance_of_any(pairs, among, unknown * (unknown - 1)))
        pile_points = hand_points(pile)
        own_take = _SURE * (out_count + close_count * i64(twos > 0)) // max(1, unseen.size)
        unready = hand.size - twos - count_cards(ready)
        hurry = min(self.fewest, 7) - i64(self.fewest > 0)
        queen: i64 = 0
        if cards & QUEEN_OF_SPADES:
            queen = 1 if ready & QUEEN_OF_SPADES else 2 + i64(twos > 0) if close & QUEEN_OF_SPADES else 4
            queen += 4 * i64(hand.twice & QUEEN_OF_SPADES != 0)
        wanted = (
            3
            if ends & QUEEN_OF_SPADES
            else 2
            if outs & QUEEN_OF_SPADES
            else i64(close & QUEEN_OF_SPADES != 0)
        )
        thrown: i64 = notes.lacks[self.before]

        features: list[int] = [
            moment,
            hand.size,
            min(twos, 3) * 10 + min(hand.size, 9),
            points // 10,
            _points(hand, ready) // 5,
            hand.count_of(ready),
            _points(hand, paired) // 5,
            count_cards(paired),
            _points(hand, loose) // 5,
            hand.count_of(loose),
            min(twos, 3) * 9 + min(unready, 8),
            out_count,
            unseen.count_of(outs & ~THREES_TO_SEVENS),
            close_count // 2 * i64(twos > 0),
            close_count // 2 * i64(twos == 0),
            count_cards(outs & notes.holds[self.before].once),
            unseen.count_of(outs & near(thrown)) // 2,
            unseen.count_of(ends),
            count_cards(cards & ~ready & beside(ends)),
            len(plan.melds),
            count_cards(hand.twice & cards),
            queen,
            wanted * 3 + unseen.count_of(QUEEN_OF_SPADES),
            pile.size,
            pile_step * 6 + min((out_count + 2) // 3, 5),
            pile_step * 6 + min((close_count + out_count + 9) // 10, 5) * i64(twos > 0),
            max(0, _points(both, both_ready) - _points(hand, ready)) // 10,
            _points(pile, ~both_ready & ~TWOS) // 10,
            min(pile.count_of(TWOS), 2) * 3 + pile.count_of(QUEEN_OF_SPADES),
            _points(theirs, completing(theirs.once)) // 10,
            value,
            min(pairs // 2, 25),
            risk,
            pile_step * 6 + min((risk + 1) // 2, 5),
            pile_step * 5 + use * i64(next_size > 1),
            cold,
            next_size,
            pile_step * 6 + min((next_size + 1) // 2, 6) - i64(next_size > 0),
            holds.size,
            holds.count_of(~completing(holds.once) & ~TWOS),
            len(game.melds[self.after]),
            game.hands[self.before].size,
            self.fewest,
            hurry * 8 + min(points // 20, 7),
            hurry * 6 + min((_points(hand, ready) + 15) // 20, 5),
            hurry * 4 + min(twos, 3),
            min(unready, 4) * 6 + min((unseen.count_of(ends) + 1) // 2, 5),
            neighbours,
            16 * taken // _SURE,
            min(taken * pile_points // (4 * _SURE), 23),
            min(own_take * pile_points // (4 * _SURE), 23),
            (min(next_size, 4) - i64(next_size > 0)) * 8 + min((self.next_outs + 1) // 2, 7),
        ]
        features.extend(self.table)
        return features
