"""Finds a game's layout by the game's name: it is `LAYOUT` in the module `kibic.observations.<game>`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from kibic.games.catalogue import kind_named, part
from kibic.observations.layout import VERSION, Layout


def layout_for(game: str, players: int, rules: Mapping[str, Any] | None = None) -> Layout:
    """Return the layout of actions and observations for a game.

    Args:
        game: The game's name.
        players: The number of seats, on which the size of an observation depends.
        rules: The house rules, as in `view.rules`. `None` stands for the default ones.

    Raises:
        ValueError: The rules change an option that the layout cannot show, such as the pack.

    >>> import kibic
    >>> view = kibic.new_game("makao", seed=1).view(0)
    >>> layout = layout_for(view.game, view.players, view.rules)
    >>> sum(layout.encode(view)[layout.parts["hand"]])
    5
    """
    layout = _layout(game, players)
    newer = [name for name in rules or () if name not in layout.options]
    if rules and newer:
        defaults = kind_named(game).every_rule(None)
        for name in newer:
            if name not in defaults or rules[name] != defaults[name]:
                raise ValueError(
                    f"version {VERSION} of {game}'s observations cannot show {name}={rules[name]!r}: "
                    f"it knows two French packs and the options {', '.join(layout.options)}"
                )
    return layout


@cache
def _layout(game: str, players: int) -> Layout:
    layout: Layout = part("kibic.observations", game).LAYOUT(players)
    return layout
