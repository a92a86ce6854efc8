"""A game and its house rules as they are typed on the command line."""

from collections.abc import Iterable

from kibic.games.catalogue import kind_named
from kibic.locales.accents import without_accents
from kibic.records.values import SWITCHES

_FLAGS = SWITCHES | {"": True, "1": True, "0": False}


def read_game(typed: str) -> str:
    """The name of the game that was typed, in any letter case, with or without accents."""
    return kind_named(without_accents(typed.lower())).name


def read_rules(game: str, typed: Iterable[str]) -> dict[str, object]:
    """Each is NAME or NAME=VALUE. The game checks them, and names the choices."""
    flags = [option.name for option in kind_named(game).options if isinstance(option.default, bool)]
    rules: dict[str, object] = {}
    for text in typed:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        name = name.replace("-", "_")
        if name in flags:
            rules[name] = _FLAGS.get(value, value)
        else:
            rules[name] = int(value) if value.isdecimal() else value
    return rules
