"""Starts games. Secret seeds are made here, since the rules have no randomness of their own."""

from collections.abc import Mapping
from secrets import randbits
from typing import Any

from kibic.core.fields import whole_number
from kibic.core.game import Game
from kibic.core.shuffle import checked_seed
from kibic.games.catalogue import kind_named


def seed_or_secret(seed: object) -> int:
    """The checked seed, or for None a new one from the operating system."""
    return randbits(256) if seed is None else checked_seed(seed)


def new_game(
    game: str, players: int = 2, seed: int | None = None, rules: Mapping[str, Any] | None = None
) -> Game:
    """Deal a game of "makao" or "fortuna".

    The same `seed` gives the same deals everywhere; with none, a secret one is made. `rules` maps
    options to values. A bad argument raises `ValueError` and names the choices.

    >>> new_game("fortuna", players=4, seed=1, rules={"deals": 1})
    <fortuna, 4 players, seat 0 to move>
    """
    kind = kind_named(game)
    players = whole_number(players, "players", kind.min_players, kind.max_players)
    return kind.deal(
        players, seed_or_secret(seed), None if rules is None else kind.check_rules(rules, players)
    )


def from_position(data: Mapping[str, Any], seed: int | None = None) -> Game:
    """The game in a position, given as `game.position()` returns it.

    The `seed` makes its later shuffles. Raises `ValueError` with the cause if the position cannot be.
    """
    if not isinstance(data, Mapping):
        raise ValueError("a position maps field names to values")
    return kind_named(data.get("game")).from_position(data, seed_or_secret(seed))
