"""A game and its house rules as they are typed on the command line."""

import unicodedata
from collections.abc import Iterable

from kibic.games.catalogue import kind_named

_FLAGS = dict.fromkeys(["", "true", "yes", "on", "1"], True) | dict.fromkeys(
    ["false", "no", "off", "0"], False
)


def read_game(typed: str) -> str:
    """Any letter case, with or without the accent."""
    letters = unicodedata.normalize("NFD", typed.lower())
    return kind_named("".join(letter for letter in letters if not unicodedata.combining(letter))).name


def read_rules(game: str, typed: Iterable[str]) -> dict[str, object]:
    """Each is NAME or NAME=VALUE. The game checks them, and names the choices."""
    flags = [option.name for option in kind_named(game).options if isinstance(option.default, bool)]
    rules: dict[str, object] = {}
    for text in typed:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        name = name.replace("-", "_")
        rules[name] = (
            _FLAGS.get(value, value) if name in flags else int(value) if value.isdecimal() else value
        )
    return rules
