"""The unions of every game's data, from each one's `wire.py`. To mypy they are what all games share."""

from functools import reduce
from importlib import import_module
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_type_hints

from pydantic import Field, RootModel
from typing_extensions import TypedDict

import kibic
from kibic.core.wire import MoveData, OfferData, Shapes, ViewData
from kibic.tables import wire

SHAPES: dict[str, Shapes] = {game: import_module(f"kibic.games.{game}.wire").SHAPES for game in kibic.GAMES}


def _union(types: list[Any]) -> Any:
    return reduce(or_, filter(None, types))


def _table_of(game: str, shapes: Shapes) -> Any:
    """Both halves of a table, with the game's own types in the places of the variables."""
    own: dict[object, object] = {
        wire.GameName: Literal[game],
        wire.View: shapes.view,
        wire.Event: shapes.event,
        wire.Move: shapes.move,
        wire.Facts: shapes.facts,
    }

    def filled(hint: Any) -> Any:
        variables = getattr(hint, "__parameters__", ())
        return hint[tuple(own[variable] for variable in variables)] if variables else own.get(hint, hint)

    fields = get_type_hints(wire.Public, include_extras=True) | get_type_hints(
        wire.Personal, include_extras=True
    )
    return TypedDict(f"{game.title()}Table", {name: filled(hint) for name, hint in fields.items()})  # type: ignore[operator]


if TYPE_CHECKING:
    Table = wire.Personal
    View = ViewData
    Event = object
    Move = MoveData
    Offer = OfferData
    Facts = object
else:
    _tables = _union([_table_of(game, shapes) for game, shapes in SHAPES.items()])

    # A model's validator is shared. A plain union's would be built for each route, at a megabyte each.
    class Table(RootModel[Annotated[_tables, Field(discriminator="game")]]):
        pass

    View = _union([shapes.view for shapes in SHAPES.values()])
    Event = _union([shapes.event for shapes in SHAPES.values()])
    Move = _union([shapes.move for shapes in SHAPES.values()])
    Facts = _union([shapes.facts for shapes in SHAPES.values()])
    Offer = _union([shapes.offer for shapes in SHAPES.values()])
