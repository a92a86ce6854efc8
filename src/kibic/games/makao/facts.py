"""What a client needs in order to prompt a Makaó player without knowing the rules."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Literal, cast

from kibic.core.cards import CARDS, Card, card_texts
from kibic.core.errors import Refusal
from kibic.games.makao import wire
from kibic.games.makao.matching import companions
from kibic.games.makao.moves import DRAW, PASS, MakaoMove, play_move
from kibic.games.makao.rules import MakaoView


def view_data(view: MakaoView) -> dict[str, Any]:
    """The view as data."""
    return view.to_dict()


@cache
def move_data(move: MakaoMove) -> wire.MakaoMove:
    """The move as data. The result is shared, and must not be changed."""
    return {
        "text": move.text,
        "kind": cast(Any, move.kind),
        "cards": [] if move.card is None else [move.card.text],
        "suit": move.suit,
        "rank": move.rank,
        "call": move.call,
        "more": move.more,
    }


def facts_of(view: MakaoView) -> wire.MakaoFacts | None:
    """Facts for the seat to move, and for one that is about to call or to go out."""
    if view.seat is None or view.top is None or view.is_over or view.seat in view.finished:
        return None
    facts: wire.MakaoFacts = {
        "situation": "watch",
        "fitting": {"suits": [], "ranks": [], "cards": []},
        "call": _call(view),
        "refused": [],
    }
    if view.seat != view.to_move:
        if not view.hand.size:
            return _waiting(view, facts)
        return facts if facts["call"] else None
    legal = view.legal_moves()
    playable = {move.card for move in legal if move.card is not None}
    refused = [_play_of(card, view) for card in dict.fromkeys(view.hand.cards()) if card not in playable]
    refused += [move for move in (DRAW, PASS) if move not in legal]
    facts["situation"] = _situation(view, bool(playable), DRAW in legal)
    facts["fitting"] = _in_short(view.fitting(), view.pack.mask, view.top)
    facts["refused"] = [move_data(move) for move in refused]
    if view.penalty:
        facts["draws"] = min(view.penalty, view.stock_size + view.pile_size - 1)
    if not view.has_drawn and (sets := [cards for cards in _sets(view) if playable.intersection(cards)]):
        facts["together"] = [card_texts(cards) for cards in sets]
    return facts


def objections_to(view: MakaoView, cards: Sequence[str]) -> dict[int | None, Refusal]:
    """Cards do not combine in Makaó."""
    return {}


def refused_with(view: MakaoView, cards: Sequence[str]) -> list[wire.MakaoMove]:
    """None: the facts already hold a refused move for each card."""
    return []


def _situation(view: MakaoView, can_play: bool, can_draw: bool) -> wire.Situation:
    if view.more:
        return "play_more"
    if view.stopped:
        return "answer_stop" if can_play else "take_stop"
    if view.has_drawn:
        return "play_drawn" if can_play else "pass_drawn"
    if view.penalty:
        return "answer" if can_play else "take_penalty"
    if can_play:
        return "play_or_draw" if can_draw else "play"
    if can_draw:
        return "draw" if view.hand.size else "draw_again"
    return "pass"


def _waiting(view: MakaoView, facts: wire.MakaoFacts) -> wire.MakaoFacts:
    """What an empty hand waits for. A place is promised only if nobody else can go out first."""
    assert view.to_move is not None
    order = [(view.to_move + step * view.direction) % view.players for step in range(1, view.players)]
    first = next(seat for seat in order if not view.hand_sizes[seat] and seat not in view.finished)
    if first != view.seat:
        facts["situation"], facts["ahead"] = "wait_behind", first
    elif view.house.powers.reverse and view.players - len(view.finished) > 2:
        facts["situation"] = "wait_for_turn"
    else:
        facts["situation"] = "wait_for_place" if view.finished else "wait_to_win"
        facts["place"] = len(view.finished) + 1
    return facts


def _sets(view: MakaoView) -> list[list[Card]]:
    """The cards of the hand that can go in one turn, if the first of them fits."""
    if not view.house.several:
        return []
    sets: dict[int, list[Card]] = {}
    for card in view.hand.cards():
        sets.setdefault(companions(card, view.house), []).append(card)
    return [cards for cards in sets.values() if len(cards) > 1]


def _call(view: MakaoView) -> Literal["due", "past"] | None:
    held = view.hand.size
    if held == 1:
        return "past"
    return "due" if held == 2 or any(len(cards) >= held - 1 for cards in _sets(view)) else None


def _play_of(card: Card, view: MakaoView) -> MakaoMove:
    """A play that has nothing wrong with it but the card."""
    return play_move(card, view.house.requests(card)[0], False)


@lru_cache(maxsize=1024)
def _in_short(fits: int, pack: int, top: Card) -> wire.Fitting:
    """A mask of cards as a player would say it, with the top card's rank before the other ranks."""
    cards = sorted((card for card in CARDS if card.bit & fits), key=lambda card: card.rank != top.rank)
    unfit = pack & ~fits
    suits = list(dict.fromkeys(card.suit for card in cards if not card.same_suit & unfit))
    ranks = list(dict.fromkeys(card.rank for card in cards if not card.same_rank & unfit))
    others = [card for card in cards if card.suit not in suits and card.rank not in ranks]
    others.sort(key=lambda card: (card.suit, card.rank == "A"))
    return {
        "suits": suits,
        "ranks": ranks,
        "cards": [{"rank": card.rank, "suit": card.suit} for card in others],
    }
