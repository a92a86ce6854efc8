"""The values of headers: numbers, switches, cards and house rules."""

import re
from collections.abc import Mapping
from typing import Any

from kibic.core.cards import find_card
from kibic.core.kind import GameKind
from kibic.locales import N_
from kibic.records.errors import RecordError, quoted
from kibic.records.lines import Header, key_of

SWITCHES = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MINUS_SIGNS = str.maketrans("−–", "--")


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()


def number(line: int, text: str) -> int:
    digits = text.translate(_MINUS_SIGNS)
    if re.fullmatch(r"[+-]?[0-9]{1,100}", digits) is None:
        raise RecordError(line, N_("“{text}” is not a whole number."), {"text": quoted(text)})
    return int(digits)


def number_from(header: Header, low: int, high: int) -> int:
    value = number(header.line, header.value)
    if not low <= value <= high:
        cause = N_("{name} must be from {low} to {high}.")
        raise RecordError(header.line, cause, {"name": quoted(header.name), "low": low, "high": high})
    return value


def switch(line: int, text: str) -> bool:
    if text.lower() not in SWITCHES:
        raise RecordError(line, N_("“{text}” is neither true nor false."), {"text": quoted(text)})
    return SWITCHES[text.lower()]


def cards(line: int, text: str) -> list[str]:
    found = []
    for word in words(text):
        card = find_card(word)
        if card is None:
            cause = N_("“{text}” is not a card. Write the rank and the suit, as in QS or 10H.")
            raise RecordError(line, cause, {"text": quoted(word)})
        found.append(card.text)
    return found


def rules(header: Header, kind: GameKind) -> dict[str, Any]:
    """`name=value` pairs; a switch named alone is on."""
    options = {key_of(option.name): option for option in kind.options}
    chosen: dict[str, Any] = {}
    for word in words(re.sub(r" ?= ?", "=", " ".join(header.value.split()))):
        name, equals, value = word.partition("=")
        option = options.get(key_of(name))
        if option is None:
            raise unknown(header.line, name, [option.name for option in kind.options])
        if option.name in chosen:
            raise given_twice(header.line, name)
        if isinstance(option.default, bool):
            chosen[option.name] = switch(header.line, value) if equals else True
        else:
            chosen[option.name] = number_from(Header(header.line, name, value), option.low, option.high)
    return kind.check_rules(chosen)


def rules_text(values: Mapping[str, Any]) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in values.items())


def unknown(line: int, text: str, choices: list[str]) -> RecordError:
    cause = N_("“{text}” is unknown here. The choices are: {choices}.")
    return RecordError(line, cause, {"text": quoted(text), "choices": ", ".join(choices)})


def given_twice(line: int, name: str) -> RecordError:
    return RecordError(line, N_("“{text}” is given twice."), {"text": quoted(name)})


def seat_in(header: Header, digits: str, players: int) -> int:
    if int(digits) >= players:
        cause = N_("There is no seat {seat}: the seats are numbered from 0 to {last}.")
        raise RecordError(header.line, cause, {"seat": int(digits), "last": players - 1})
    return int(digits)


def missing(line: int, name: str) -> RecordError:
    return RecordError(line, N_("The header {name} is missing."), {"name": name})
