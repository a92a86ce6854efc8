"""House rules as they are typed on the command line."""

from collections.abc import Iterable

_FLAGS = {"": True, "true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_rules(typed: Iterable[str]) -> dict[str, object]:
    """Each is NAME or NAME=VALUE. The game checks them, and names the choices."""
    rules: dict[str, object] = {}
    for text in typed:
        name, _, value = (part.strip() for part in text.lower().partition("="))
        rules[name.replace("-", "_")] = int(value) if value.isdecimal() else _FLAGS.get(value, value)
    return rules
