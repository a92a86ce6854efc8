"""Compiled classes have no __dict__, so games, views and events are pickled as their data."""

import copyreg
from collections.abc import Callable
from typing import Any

from kibic.core.events import Event
from kibic.core.game import Game, View
from kibic.games.catalogue import GAMES, view_from_dict


def _restore_game(position: dict[str, Any], seed: int, past: dict[str, Any]) -> Game:
    game = GAMES[position["game"]].from_position(position, seed)
    for name, value in past.items():
        setattr(game, name, value)
    return game


def _reduce_game(game: Game) -> tuple[Any, ...]:
    if game.dice is not None:
        raise TypeError("an imagined game cannot be pickled")
    past = {name: getattr(game, name) for name in ("reshuffled", "first", "played", "events")}
    return _restore_game, (game.position(), game.seed, past)


def _reduce_view(view: View) -> tuple[Any, ...]:
    return view_from_dict, (view.to_dict(), [event.to_dict() for event in view.history])


def _restore_event(game: str, data: dict[str, Any], holder: int | None) -> Event:
    return GAMES[game].event_from_dict(data, holder)


def _reduce_event(event: Event) -> tuple[Any, ...]:
    # Any game can read the events that are no game's own.
    game = max(GAMES, key=lambda name: name in type(event).__module__)
    return _restore_event, (game, event.to_dict(), getattr(event, "holder", None))


def _register(base: type[Any], reduce: Callable[[Any], Any]) -> None:
    copyreg.pickle(base, reduce)
    for subclass in base.__subclasses__():
        _register(subclass, reduce)


def register() -> None:
    _register(Game, _reduce_game)
    _register(View, _reduce_view)
    _register(Event, _reduce_event)
