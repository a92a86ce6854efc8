"""Reads the fields that only a Makaó position has."""

from collections.abc import Mapping
from typing import Any

from kibic.core import fields
from kibic.core.cards import SUITS, Card, plain_word
from kibic.games.makao.moves import request_for
from kibic.games.makao.rules import QUIET_FIELDS, Makao

HIGHEST_PENALTY = 10_000
FURTHEST_TOTAL = 10**9


def load(game: Makao, data: Mapping[str, Any]) -> list[Card]:
    if not game.pile:
        raise ValueError("the pile needs a top card")
    suit, rank = _letter(data, "suit", SUITS), _letter(data, "rank", game.pack.ranks)
    if suit and rank:
        raise ValueError("a card asks for a suit or a rank, not both")
    game.asked = request_for(suit or rank)
    game.penalty = fields.whole_number(data.get("penalty", 0), "penalty", 0, HIGHEST_PENALTY)
    game.skipping = sum(1 << seat for seat in fields.seats(data.get("skips", []), "skips", game.players))
    game.finished = fields.seats(data.get("finished", []), "finished", game.players)
    _check_who_is_left(game)
    if data.get("drawn") is not None:
        drawn = fields.cards(data["drawn"], "drawn")
        if len(drawn) != 1 or game.is_over or drawn[0] not in game.hands[game.turn]:
            raise ValueError("drawn must be one card in the hand of the seat to move")
        game.drawn = drawn[0]
    game.direction = fields.whole_number(data.get("direction", 1), "direction", -1, 1)
    if not game.direction:
        raise ValueError("direction must be 1 or -1")
    game.stopped = fields.flag(data.get("stopped", False), "stopped")
    game.more = fields.flag(data.get("more", False), "more")
    _check_what_is_pending(game)
    if game.house.deals:
        totals = fields.items(data.get("totals", game.totals), "totals", game.players, game.players)
        game.totals = tuple(
            fields.whole_number(total, "a total", -FURTHEST_TOTAL, FURTHEST_TOTAL) for total in totals
        )
        game.deal = fields.whole_number(data.get("deal", 1), "deal", 1, game.house.deals)
    return []


def _letter(data: Mapping[str, Any], name: str, letters: str) -> str | None:
    if data.get(name) is None:
        return None
    letter = plain_word(fields.text(data[name], name))
    if letter not in list(letters):
        raise ValueError(f"{name} must be null or one of {', '.join(letters)}")
    return letter


def _check_what_is_pending(game: Makao) -> None:
    if game.stopped and (game.penalty or game.more or game.drawn is not None):
        raise ValueError("stopped cannot go with penalty, more or drawn")
    if game.more and not game.house.several:
        raise ValueError("more needs the option several")
    if game.more and game.drawn is not None:
        raise ValueError("more cannot go with drawn")


def _check_who_is_left(game: Makao) -> None:
    if any(game.hands[seat].size for seat in game.finished):
        raise ValueError("a seat in finished still holds cards")
    if game.is_over:
        if not game.finished:
            raise ValueError("to_move is null, but finished names no winner")
    elif len(game.finished) >= (game.players - 1 if game.house.play_on else 1):
        raise ValueError("finished says that the game is over, so to_move must be null")
    elif game.has_finished(game.turn):
        raise ValueError(f"seat {game.turn} is to move, but has finished and so has no move")
    elif not game.hands[game.turn].size and not game.pile[-1].bit & game.house.powers.again:
        raise ValueError(f"seat {game.turn} is to move, but has no cards and so no move")


def laid_in_view(view: Mapping[str, Any]) -> list[str]:
    return []


def fields_in_view(view: Mapping[str, Any], hands: list[str]) -> dict[str, Any]:
    drawn = (view["drawn"] or hands[view["to_move"]].split()[0]) if view["has_drawn"] else None
    shared = ("suit", "penalty", "skips", "finished", "totals", "deal", *QUIET_FIELDS)
    return {"drawn": drawn} | {name: view[name] for name in shared if name in view}
