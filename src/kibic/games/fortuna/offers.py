"""What a selection of cards, in any order, can be laid as."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from kibic.core.cards import TWOS, Card, card_from_text
from kibic.core.errors import IllegalMove
from kibic.games.fortuna.melds import GROUP, HIGH, LOW, NO_END, PLACES, Meld, card_at, make_meld
from kibic.games.fortuna.moves import add_move, meld_move


def as_cards(cards: Iterable[Card | str]) -> list[Card]:
    listed = cards.split() if isinstance(cards, str) else cards
    return [card if isinstance(card, Card) else card_from_text(card) for card in listed]


def _fillings(suit_index: int, places: Sequence[int], cards: list[Card]) -> Iterator[list[Card]]:
    """Each way to put all the cards on as many places of a suit. Which two goes where is no choice."""
    if not places:
        yield []
        return
    natural = card_at(suit_index, places[0])
    candidates = [natural] if natural in cards else []
    # An ace may be meant for the other end.
    if not candidates or (places[0] == 0 and places[-1] == PLACES - 1):
        candidates += [card for card in cards if card.bit & TWOS][:1]
    for card in candidates:
        rest = cards.copy()
        rest.remove(card)
        for filling in _fillings(suit_index, places[1:], rest):
            yield [card, *filling]


def arrangements(selection: Iterable[Card | str], repeat_suits: bool = False) -> list[Meld]:
    """Every meld of exactly these cards, the most points first."""
    cards = sorted(as_cards(selection), key=lambda card: (card.bit & TWOS != 0, card.index))
    if not cards:
        return []
    shapes = [(False, cards)] + [
        (True, filling)
        for low in range(PLACES - len(cards) + 1)
        for filling in _fillings(cards[0].suit_index, range(low, low + len(cards)), cards)
    ]
    melds = []
    for is_run, ordered in shapes:
        try:
            meld = make_meld(is_run, tuple(ordered))
        except IllegalMove:
            continue
        if meld.refusal(repeat_suits) is None:
            melds.append(meld)
    return sorted(melds, key=lambda meld: -meld.points)


def _additions(meld: Meld, cards: list[Card]) -> Iterator[list[tuple[Card, int]]]:
    """The orders and ends in which all the cards might join a meld."""
    if meld.low == GROUP:
        yield [(card, NO_END) for card in cards]
        return
    above = meld.place_beyond(HIGH)
    for below in range(max(0, above + len(cards) - PLACES), min(len(cards), meld.low) + 1):
        places = [*range(meld.low - below, meld.low), *range(above, above + len(cards) - below)]
        for filling in _fillings(meld.anchor.suit_index, places, cards):
            yield [(card, LOW) for card in filling[:below][::-1]] + [(card, HIGH) for card in filling[below:]]


def _add_offers(melds: Sequence[Meld], cards: list[Card], repeat_suits: bool, take: bool) -> Iterator[Any]:
    for index, before in enumerate(melds):
        for steps in _additions(before, cards):
            meld = before
            for card, end in steps:
                if not card.bit & meld.takes(end, repeat_suits):
                    break
                meld = meld.with_card(card, end)
            else:
                moves = [add_move(index, card, end, take).text for card, end in steps]
                yield _offer("take_add" if take else "add", moves, index, meld, meld.points - before.points)


def _offer(kind: str, moves: list[str], index: int | None, meld: Meld, points: int) -> dict[str, Any]:
    return {"kind": kind, "moves": moves, "index": index, "meld": meld.to_dict(), "points": points}


def offers_for(view: Any, selection: Iterable[Card | str]) -> list[dict[str, Any]]:
    """Before the draw the pile's top card is part of every offer, and is not selected."""
    cards = as_cards(selection)
    if view.is_over or view.seat != view.to_move or Counter(cards) - Counter(view.hand):
        return []
    take = not view.has_drawn
    may_add = view.house.take_to_add and not cards if take else bool(cards)
    if take:
        if view.top is None:
            return []
        cards.append(view.top)
    found = [
        _offer("take" if take else "meld", [meld_move(meld, take).text], None, meld, meld.points)
        for meld in arrangements(cards, view.house.repeat_suits)
    ]
    if may_add:
        found += _add_offers(view.melds[view.seat], cards, view.house.repeat_suits, take)
    return found
