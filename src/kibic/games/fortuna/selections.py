"""Every selection of a hand's cards that can be laid, so that a client can answer a tap without asking."""

from typing import Final, cast, final

from mypy_extensions import i64

from kibic.core.cards import TWOS, Card, first_card
from kibic.core.hand import Hand
from kibic.games.fortuna import wire
from kibic.games.fortuna.melds import GROUP, HIGH, LOW, NO_END, Meld
from kibic.games.fortuna.moves import FortunaMove
from kibic.games.fortuna.rules import FortunaView

# The list stops at the size of selection that would take it past this many ways to lay cards.
# No hand has that many ways with one card, and an ordinary hand has a few dozen in all.
MOST_WAYS: Final = 800


@final
class Way:
    """The hand's `cards`, by name and sorted, make `meld`: a new one, or the seat's meld number `joins`."""

    def __init__(self, cards: list[str], meld: Meld, joins: int | None) -> None:
        cards.sort()
        self.cards: Final = cards
        self.key: Final = " ".join(cards)
        self.meld: Final = meld
        self.joins: Final = joins


#: By the number of cards. Of the ways that differ only in which two lies where, one is kept.
Ways = dict[int, dict[object, Way]]


def selections_of(view: FortunaView) -> wire.Selections:
    """List what the seat to move can lay, by growing each legal move a card at a time."""
    assert view.seat is not None
    melds, twos = view.melds[view.seat], view.hand.cards_of(TWOS)
    names = {two.text: twos[0].text for two in twos if two is not twos[0]}
    by_size: Ways = {}
    for move in cast(list[FortunaMove], view.choices):
        if move.meld is not None:
            cards = [card.text for card in move.meld.cards]
            if move.takes:
                cards.remove(str(view.top))
            _note(by_size, Way([names.get(card, card) for card in cards], move.meld, None))
        elif move.card is not None and move.index is not None:
            held = [] if move.takes else [names.get(move.card.text, move.card.text)]
            _note(by_size, Way(held, melds[move.index].with_card(move.card, move.side), move.index))

    listed: dict[str, wire.Preview] = {}
    room = MOST_WAYS
    while by_size:
        size = min(by_size)
        ways = list(by_size.pop(size).values())
        room -= len(ways)
        if room < 0:
            return {"listed": listed, "up_to": size - 1, "alike": names}
        for way in ways:
            _enter(listed, way, 0 if way.joins is None else melds[way.joins].points)
            # The pile is taken to add with its top card alone.
            if way.cards and len(by_size.get(size + 1, ())) <= room:
                for longer in _grown(way, view.hand, twos, view.house.repeat_suits):
                    _note(by_size, longer)
    return {"listed": listed, "up_to": len(view.hand), "alike": names}


def _note(by_size: Ways, way: Way) -> None:
    shape = (way.joins, way.meld.low, way.meld.naturals, way.key)
    by_size.setdefault(len(way.cards), {})[shape] = way


def _enter(listed: dict[str, wire.Preview], way: Way, before: int) -> None:
    preview = listed.setdefault(way.key, {})
    points = int(way.meld.points - before)
    if way.joins is None:
        preview["meld"] = max(points, preview.get("meld", 0))
        return
    preview["add"] = max(points, preview.get("add", 0))
    if way.joins not in preview.setdefault("joins", []):
        preview["joins"].append(way.joins)


def _grown(way: Way, hand: Hand, twos: list[Card], repeat_suits: bool) -> list[Way]:
    grown: list[Way] = []
    spare_two: i64 = 0
    if twos and way.cards.count(twos[0].text) < len(twos):
        spare_two = twos[0].bit
    for end in [NO_END] if way.meld.low == GROUP else [LOW, HIGH]:
        fits = way.meld.takes(end, repeat_suits) & (hand.once & ~TWOS | spare_two)
        while fits:
            card = first_card(fits)
            fits &= fits - 1
            if card.bit == spare_two or way.cards.count(card.text) < hand.count_of(card.bit):
                grown.append(Way([*way.cards, card.text], way.meld.with_card(card, end), way.joins))
    return grown
