"""A seat's view, moves and offers as data, for a client that knows no rules."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import cast

import kibic
from kibic.core.wire import MoveData, Objection, OfferData, Presenter, Standing, ViewData
from kibic.locales import Translator
from kibic.tables.wire import Scene


@cache
def presenter(game: str) -> Presenter:
    """The game's `facts.py`."""
    return cast(Presenter, import_module(f"kibic.games.{game}.facts"))


def scene(game: kibic.Game | None, view: kibic.View | None) -> Scene:
    """Only the final standings come from `game`: all else is what `view` shows."""
    if game is None or view is None:
        return {
            "view": None,
            "legal_moves": [],
            "legal_moves_data": [],
            "facts": None,
            "standings": None,
            "pack_size": 0,
        }
    own, moves = presenter(view.game), view.legal_moves()
    return {
        "view": view_data(view),
        "legal_moves": [move.text for move in moves],
        "legal_moves_data": [own.move_data(move) for move in moves],
        "facts": own.facts_of(view),
        "standings": standings(game) if view.is_over else None,
        "pack_size": view.pack.size,
    }


def view_data(view: kibic.View) -> ViewData:
    """The engine writes a view's data itself. The tests hold it to the game's shape."""
    return cast(ViewData, view.to_dict())


def move_data(game: kibic.Game, text: str) -> MoveData:
    """A move in the game's notation, as data."""
    return presenter(game.name).move_data(game.read_move(text))


def offers(game: kibic.Game, seat: int, cards: Sequence[str]) -> tuple[list[OfferData], list[MoveData]]:
    """What exactly these cards of a hand can be laid as, and what a player may try with them in vain."""
    view = game.bare_copy().view(seat)
    found = [
        cast(OfferData, offer | {"moves_data": [move_data(game, text) for text in offer["moves"]]})
        for offer in view.offers(cards)
    ]
    return found, list(presenter(game.name).refused_with(view, cards))


def objections(game: kibic.Game, seat: int, cards: Sequence[str], t: Translator) -> list[Objection]:
    """Why these cards of a hand cannot be laid in each place that has no offer for them."""
    found = presenter(game.name).objections_to(game.bare_copy().view(seat), cards)
    return [{"index": at, "code": why.code, "message": t.gettext(why.reason)} for at, why in found.items()]


def standings(game: kibic.Game) -> list[Standing]:
    """The places and points, the best first."""
    return [{"seat": seat, "place": place, "points": points} for seat, place, points in game.standings()]
