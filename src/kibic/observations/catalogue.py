"""Finds a game's layouts by its name: `LAYOUT` in `kibic.observations.<game>`, then in `<game>_v1` and on."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Protocol

from kibic.core.events import Event
from kibic.core.fields import whole_number
from kibic.core.game import View
from kibic.core.move import Move
from kibic.games.catalogue import kind_named
from kibic.observations.layout import Layout
from kibic.observations.seen_cards import SeenCards


class AnyLayout(Protocol):
    """A layout of any version. `Layout` documents it, but is compiled, and so has no plain subclasses."""

    @property
    def action_names(self) -> list[str]: ...
    @property
    def options(self) -> tuple[str, ...]: ...
    @property
    def parts(self) -> dict[str, slice]: ...
    @property
    def lowest(self) -> list[int]: ...
    @property
    def highest(self) -> list[int]: ...
    def action_of(self, move: Move) -> int: ...
    def actions_of(self, moves: list[Move]) -> tuple[int, ...]: ...
    def mask_of(self, actions: tuple[int, ...]) -> bytearray: ...
    def note(self, seen: SeenCards, event: Event) -> None: ...
    def encode(self, view: View) -> bytearray: ...
    def encode_with(self, view: View, seen: SeenCards) -> bytearray: ...
    def describe(self, view: View) -> str: ...


@cache
def versions_of(game: str) -> range:
    """Return the versions that a game's layouts come in."""
    count = 1
    while find_spec(f"kibic.observations.{game}_v{count}"):
        count += 1
    return range(count)


def version_for(game: str, rules: Mapping[str, Any], version: int | None = None) -> int:
    """Return `version`, or for None the lowest version that can show these rules.

    Raises:
        ValueError: There is no such version, or it cannot show one of the options.

    >>> version_for("makao", {"wild_aces": True}), version_for("makao", {"hand_size": 7})
    (0, 1)
    """
    versions = versions_of(game)
    if version is not None:
        version = whole_number(version, f"the version of {game}'s layouts", 0, versions[-1])
        versions = range(version, version + 1)
    kind = kind_named(game)
    for tried in versions:
        known = layout_in(tried, game, kind.min_players).options
        unknown = [name for name in rules if name not in known and rules[name] != kind.option(name).default]
        if not unknown:
            return tried
    raise ValueError(
        f"version {tried} of {game}'s observations cannot show {unknown[0]}={rules[unknown[0]]!r}: "
        f"it knows the options {', '.join(known)}"
    )


@cache
def layout_in(version: int, game: str, players: int) -> AnyLayout:
    """Return a game's layout in one of its versions. The size of an observation depends on `players`."""
    name = kind_named(game).name + (f"_v{version}" if version else "")
    layout: AnyLayout = import_module(f"kibic.observations.{name}").LAYOUT(players)
    return layout


def layout_for(game: str, players: int) -> Layout:
    """Return a game's layout in version 0, as the class that compiled code can call quickly."""
    layout = layout_in(0, game, players)
    assert isinstance(layout, Layout)
    return layout
