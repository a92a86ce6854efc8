"""A game and its house rules as they are typed on the command line."""

from collections.abc import Iterable
from typing import Annotated, Any

import typer

from kibic.games.catalogue import kind_named
from kibic.locales.accents import without_accents

RuleOption = Annotated[
    list[str] | None,
    typer.Option(help="A house rule, as NAME or NAME=VALUE, such as preset=mau_mau. Repeat for more."),
]


def read_game(typed: str) -> str:
    """The name of the game that was typed, in any letter case, with or without accents."""
    return kind_named(without_accents(typed.lower())).name


def read_rules(game: str, typed: Iterable[str]) -> dict[str, Any]:
    """The checked rules that `--rule` options stand for. Raises `ValueError` and names the choices."""
    return kind_named(game).read_rules(typed)
