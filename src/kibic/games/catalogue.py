"""The games by name."""

import copyreg
from collections.abc import Iterable, Mapping
from reprlib import repr as brief
from typing import Any

from kibic.core.game import Game, View
from kibic.core.kind import GameKind
from kibic.games.fortuna.kind import FORTUNA
from kibic.games.makao.kind import MAKAO

GAMES: dict[str, GameKind] = {kind.name: kind for kind in (MAKAO, FORTUNA)}


def kind_named(name: object) -> GameKind:
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise ValueError(f"there is no game {brief(name)}: choose from {', '.join(GAMES)}")


def view_from_dict(data: Mapping[str, Any], history: Iterable[dict[str, Any]] = ()) -> View:
    """The view that gave this `to_dict()`, with its history from its events' `to_dict()`."""
    try:
        return kind_named(data["game"]).view_from_dict(data, history)
    except (LookupError, TypeError) as error:
        raise ValueError(f"this is not the data of a view: {error!r}") from error


def _restore_game(
    position: dict[str, Any], seed: int, reshuffled: int, start: Any, moves: list[str], events: list[Any]
) -> Game:
    kind = GAMES[position["game"]]
    game = kind.from_position(position, seed)
    game.reshuffled = reshuffled
    game.first_position = start
    game.played = [game.read_move(move) for move in moves]
    game.events = [kind.event_from_dict(event, holder) for event, holder in events]
    return game


def _reduce_game(game: Game) -> tuple[Any, ...]:
    events = [(event.to_dict(), getattr(event, "holder", None)) for event in game.events]
    moves = [move.text for move in game.played]
    return _restore_game, (game.position(), game.seed, game.reshuffled, game.first_position, moves, events)


def _reduce_view(view: View) -> tuple[Any, ...]:
    return view_from_dict, (view.to_dict(), [event.to_dict() for event in view.history])


# Compiled classes have no __dict__, so games and views are pickled as their data.
for _game_class in Game.__subclasses__():
    copyreg.pickle(_game_class, _reduce_game)
for _view_class in View.__subclasses__():
    copyreg.pickle(_view_class, _reduce_view)
