"""What a client needs in order to prompt a Makaó player without knowing the rules."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Literal, cast

from kibic.core.cards import CARDS, Card
from kibic.games.makao import wire
from kibic.games.makao.moves import DRAW, PASS, MakaoMove, play_move
from kibic.games.makao.rules import MakaoView

_CALLS: dict[int, Literal["due", "past"]] = {2: "due", 1: "past"}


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
    """Facts for the seat to move, and for one that is about to call or to win."""
    if view.seat is None or view.top is None or view.is_over or view.seat in view.finished:
        return None
    held = view.hand_sizes[view.seat]
    call = _CALLS.get(held)
    if view.seat != view.to_move:
        if held and not call:
            return None
        nothing: wire.Fitting = {"suits": [], "ranks": [], "cards": []}
        return {
            "situation": "watch" if held else "wait_to_win",
            "fitting": nothing,
            "call": call,
            "refused": [],
        }
    legal = view.legal_moves()
    playable = {move.card for move in legal if move.card is not None}
    refused = [_play_of(card, view) for card in dict.fromkeys(view.hand.cards()) if card not in playable]
    refused += [move for move in (DRAW, PASS) if move not in legal]
    return {
        "situation": _situation(view, bool(playable), DRAW in legal),
        "fitting": _in_short(view.fitting(), view.pack.mask, view.top),
        "call": call,
        "refused": [move_data(move) for move in refused],
    }


def refused_with(view: MakaoView, cards: Sequence[str]) -> list[wire.MakaoMove]:
    """None: a card is played by a tap, and is never selected."""
    return []


def _situation(view: MakaoView, can_play: bool, can_draw: bool) -> wire.Situation:
    if view.penalty:
        return "answer" if can_play else "take_penalty"
    if can_play:
        return "play_drawn" if view.has_drawn else "play"
    return "draw" if can_draw else "pass"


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
