"""Lists the melds of three and the adds that a hand allows, once for all choices of twos."""

from mypy_extensions import i64

from kibic.core.cards import ACES, TWOS, Card, count_cards, first_card
from kibic.core.hand import Hand
from kibic.core.move import Move
from kibic.games.fortuna.melds import GROUP, HIGH, LOW, NO_END, PLACES, Meld, card_at, places_held
from kibic.games.fortuna.moves import add_move, meld_of_three


def list_melds(moves: list[Move], hand: Hand, repeat_suits: bool, top: Card | None) -> None:
    """With `top`, the melds that take the pile by that card."""
    twos = hand.cards_of(TWOS)
    required: i64 = 0  # A natural card that each meld must hold.
    fewest_twos: i64 = 0
    if top is not None and top.bit & TWOS:
        twos.insert(0, top)
        fewest_twos = 1
    elif top is not None:
        hand = hand.copy()
        hand.add(top)
        required = top.bit
    for suit_index in range(i64(4)):
        held, needed = places_held(hand.once, suit_index), places_held(required, suit_index)
        if held and (needed or not required):
            _list_runs(moves, suit_index, held, needed, twos, fewest_twos, top is not None)
    twins = hand.twice * i64(repeat_suits)
    for rank_index in range(i64(13)):
        rank = ACES << rank_index
        if rank == TWOS or not hand.once & rank or (required and not rank & required):
            continue
        if count_cards(hand.once & rank) + count_cards(twins & rank) + len(twos) >= 3:
            cards = Hand(hand.once & rank, twins & rank, 0).cards()
            _list_groups(moves, cards, required, twos, fewest_twos, top is not None)


def _list_runs(
    moves: list[Move], suit_index: i64, held: i64, needed: i64, twos: list[Card], fewest_twos: i64, take: bool
) -> None:
    for low in range(PLACES - 2):
        window = (held >> low) & 7
        if window != 7 and not twos:
            continue
        naturals = window
        while naturals:
            if fewest_twos <= 3 - count_cards(naturals) <= len(twos) and (
                naturals << low & needed or not needed
            ):
                first = card_at(suit_index, low) if naturals & 1 else twos[0]
                second = card_at(suit_index, low + 1) if naturals & 2 else twos[0 if naturals & 1 else 1]
                third = card_at(suit_index, low + 2) if naturals & 4 else twos[0 if naturals == 3 else 1]
                moves.append(meld_of_three(True, first, second, third, take))
            naturals = (naturals - 1) & window


def _list_groups(
    moves: list[Move], cards: list[Card], required: i64, twos: list[Card], fewest_twos: i64, take: bool
) -> None:
    """Twins lie side by side in `cards`; passing over the second avoids listing a group twice."""
    count: i64 = len(cards)
    for i in range(count):
        first = cards[i]
        if i > 0 and first is cards[i - 1]:
            continue
        if len(twos) >= 2 and first.bit & required == required:
            moves.append(meld_of_three(False, first, twos[0], twos[1], take))
        for j in range(i + 1, count):
            second = cards[j]
            if j > i + 1 and second is cards[j - 1]:
                continue
            pair = first.bit | second.bit
            if twos and pair & required == required:
                moves.append(meld_of_three(False, first, second, twos[0], take))
            if fewest_twos > 0:
                continue
            for k in range(j + 1, count):
                third = cards[k]
                if (k == j + 1 or third is not cards[k - 1]) and (pair | third.bit) & required == required:
                    moves.append(meld_of_three(False, first, second, third, take))


def list_adds(moves: list[Move], cards: i64, melds: list[Meld], repeat_suits: bool, take: bool) -> None:
    twos = cards & TWOS
    cards = (cards & ~TWOS) | (twos & -twos)
    for index in range(i64(len(melds))):
        meld = melds[index]
        for end in range(NO_END if meld.low == GROUP else LOW, (NO_END if meld.low == GROUP else HIGH) + 1):
            fits = cards & meld.takes(end, repeat_suits)
            while fits:
                moves.append(add_move(index, first_card(fits), end, take))
                fits &= fits - 1
