"""What a client needs in order to prompt a Fortuna player without knowing the rules."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

import orjson

from kibic.core.cards import TWOS, Card, card_from_text, card_texts
from kibic.core.errors import Refusal
from kibic.games.fortuna import wire
from kibic.games.fortuna.melds import Meld
from kibic.games.fortuna.moves import DISCARDS, DRAW, FortunaMove, add_move
from kibic.games.fortuna.objections import end_meant, why_no_meld, why_not_added
from kibic.games.fortuna.rules import FortunaView
from kibic.games.fortuna.selections import selections_of


def view_data(view: FortunaView) -> dict[str, Any]:
    """The view as data for orjson. The melds are most of it, and few moves change them."""
    return view.dict_with(view.own_dict_with([_encoded(melds) for melds in view.melds]))


@lru_cache(maxsize=4096)
def _encoded(melds: tuple[Meld, ...]) -> object:
    # Decoded, since the bytes that orjson returns can hold on to a far larger buffer.
    return orjson.Fragment(orjson.dumps([meld.to_dict() for meld in melds]).decode())


@lru_cache(maxsize=2048)
def move_data(move: FortunaMove) -> wire.FortunaMove:
    """The move as data. The result is shared, and must not be changed."""
    return {
        "text": move.text,
        "kind": cast(Any, move.kind),
        "cards": card_texts(_cards_of(move)),
        "index": move.index,
    }


def facts_of(view: FortunaView) -> wire.FortunaFacts | None:
    """Facts for the seat to move."""
    legal = cast(list[FortunaMove], view.legal_moves())
    if not legal:
        return None
    take = min((move for move in legal if move.takes), key=_twos_in, default=None)
    return {
        "cheapest_take": None if take is None else move_data(take),
        "refused": [] if DRAW in legal else [move_data(DRAW)],
        "selections": selections_of(view),
    }


def refused_with(view: FortunaView, cards: Sequence[str]) -> list[wire.FortunaMove]:
    """For one card: discarding it, and adding it to each of the seat's melds, where that is illegal."""
    if len(cards) != 1 or view.seat is None or view.seat != view.to_move:
        return []
    card, legal = card_from_text(cards[0]), view.legal_moves()
    adds = [
        add_move(index, card, end_meant(meld, card), False)
        for index, meld in enumerate(view.melds[view.seat])
    ]
    return [move_data(move) for move in (DISCARDS[card.index], *adds) if move not in legal]


def objections_to(view: FortunaView, cards: Sequence[str]) -> dict[int | None, Refusal]:
    """Why cards of the hand make no new meld (the key None), and cannot join the seat's other melds."""
    selected = [card_from_text(text) for text in cards]
    if view.seat is None or view.seat != view.to_move or Counter(selected) - Counter(view.hand):
        return {}
    offered = {offer["index"] for offer in view.offers(selected)}
    found: dict[int | None, Refusal] = {}
    if None not in offered:
        found[None] = why_no_meld(selected if view.has_drawn or view.top is None else [*selected, view.top])
    for index, meld in enumerate(view.melds[view.seat]):
        if view.has_drawn and selected and index not in offered:
            found[index] = why_not_added(meld, selected)
    return found


def _cards_of(move: FortunaMove) -> Sequence[Card]:
    if move.meld is not None:
        return move.meld.cards
    return () if move.card is None else (move.card,)


def _twos_in(move: FortunaMove) -> int:
    return sum(bool(card.bit & TWOS) for card in _cards_of(move))
