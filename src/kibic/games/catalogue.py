"""The one list of games. Everything else finds its part for a game by the game's name."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from reprlib import repr as brief
from types import ModuleType
from typing import Any

from kibic.core.game import View
from kibic.core.kind import GameKind
from kibic.games.fortuna.kind import FORTUNA
from kibic.games.makao.kind import MAKAO

GAMES: dict[str, GameKind] = {kind.name: kind for kind in (MAKAO, FORTUNA)}


def kind_named(name: object) -> GameKind:
    """Raises `ValueError` and names the choices if there is no such game."""
    if isinstance(name, str) and name in GAMES:
        return GAMES[name]
    raise ValueError(f"there is no game {brief(name)}: choose from {', '.join(GAMES)}")


def part(package: str, game: str) -> ModuleType:
    """Import a game's part of a package: `part("kibic.coach", "makao")` is `kibic.coach.makao`."""
    return import_module(f"{package}.{kind_named(game).name}")


def view_from_dict(data: Mapping[str, Any], history: Iterable[dict[str, Any]] = ()) -> View:
    """The view that gave this `to_dict()`, with its history from its events' `to_dict()`."""
    try:
        return kind_named(data["game"]).view_from_dict(data, history)
    except (LookupError, TypeError) as error:
        raise ValueError(f"this is not the data of a view: {error!r}") from error
