"""Reads the fields that only a Makaó position has."""

from collections.abc import Mapping
from typing import Any

from kibic.core import fields
from kibic.core.cards import SUITS, Card, plain_word
from kibic.games.makao.rules import Makao

HIGHEST_PENALTY = 10_000


def load(game: Makao, data: Mapping[str, Any]) -> list[Card]:
    if not game.pile:
        raise ValueError("the pile needs a top card")
    if data.get("suit") is not None:
        suit = plain_word(fields.text(data["suit"], "suit"))
        if suit not in list(SUITS):
            raise ValueError(f"suit must be null or one of {', '.join(SUITS)}")
        game.asked = SUITS.index(suit)
    game.penalty = fields.whole_number(data.get("penalty", 0), "penalty", 0, HIGHEST_PENALTY)
    game.skipping = sum(1 << seat for seat in fields.seats(data.get("skips", []), "skips", game.players))
    game.finished = fields.seats(data.get("finished", []), "finished", game.players)
    _check_who_is_left(game)
    if data.get("drawn") is not None:
        drawn = fields.cards(data["drawn"], "drawn")
        if len(drawn) != 1 or game.is_over or drawn[0] not in game.hands[game.turn]:
            raise ValueError("drawn must be one card in the hand of the seat to move")
        game.drawn = drawn[0]
    return []


def _check_who_is_left(game: Makao) -> None:
    if any(game.hands[seat].size for seat in game.finished):
        raise ValueError("a seat in finished still holds cards")
    if game.is_over:
        if not game.finished:
            raise ValueError("to_move is null, but finished names no winner")
    elif len(game.finished) >= (game.players - 1 if game.house.play_on else 1):
        raise ValueError("finished says that the game is over, so to_move must be null")
    elif not game.hands[game.turn].size:
        raise ValueError(f"seat {game.turn} is to move, but has no cards and so no move")


def laid_in_view(view: Mapping[str, Any]) -> list[str]:
    return []


def fields_in_view(view: Mapping[str, Any], hands: list[str]) -> dict[str, Any]:
    drawn = (view["drawn"] or hands[view["to_move"]].split()[0]) if view["has_drawn"] else None
    return {"drawn": drawn} | {name: view[name] for name in ("suit", "penalty", "skips", "finished")}
