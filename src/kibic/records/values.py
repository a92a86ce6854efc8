"""The values of headers: numbers, switches, cards and house rules."""

import re
from typing import Any

from kibic.core.cards import find_card
from kibic.core.kind import PRESET, GameKind
from kibic.core.options import SWITCH_WORDS, Number, Option, Switch, Value
from kibic.locales import N_
from kibic.records.errors import RecordError, quoted
from kibic.records.lines import Header, key_of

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
    if text.lower() not in SWITCH_WORDS:
        raise RecordError(line, N_("“{text}” is neither true nor false."), {"text": quoted(text)})
    return SWITCH_WORDS[text.lower()]


def cards(line: int, text: str) -> list[str]:
    found = []
    for word in words(text):
        card = find_card(word)
        if card is None:
            cause = N_("“{text}” is not a card. Write the rank and the suit, as in QS or 10H.")
            raise RecordError(line, cause, {"text": quoted(word)})
        found.append(card.text)
    return found


def rules(header: Header, kind: GameKind, players: int) -> dict[str, Any]:
    """`name=value` pairs; a switch named alone is on."""
    options = {key_of(option.name): option for option in kind.options}
    chosen: dict[str, Any] = {}
    try:
        for name, value in _pairs(header.value):
            option = options.get(key_of(name))
            if option is None and not (kind.presets and key_of(name) == PRESET):
                raise unknown(header.line, name, [option.name for option in kind.options])
            key = PRESET if option is None else option.name
            if key in chosen:
                raise given_twice(header.line, name)
            chosen[key] = value if option is None else _option_value(header.line, option, name, value)
        return kind.check_rules(chosen, players)
    except RecordError:
        raise
    except ValueError as error:
        raise RecordError(header.line, N_("These rules cannot be: {cause}"), {"cause": error}) from None


def _pairs(text: str) -> list[tuple[str, str | None]]:
    """Commas part the pairs as spaces do, but `KEY:VALUE` after one goes on with the value before it."""
    joined = re.sub(r" ?: ?", ":", " ".join(text.split()))
    joined = re.sub(r" ?=(?: (?![\w-]+ ?=))?", "=", joined)
    pairs: list[tuple[str, str | None]] = []
    for word in words(joined):
        name, equals, value = word.partition("=")
        if not equals and ":" in word and pairs and pairs[-1][1]:
            pairs[-1] = pairs[-1][0], f"{pairs[-1][1]},{word}"
        else:
            pairs.append((name, value if equals else None))
    return pairs


def _option_value(line: int, option: Option, name: str, value: str | None) -> Value:
    if isinstance(option, Switch):
        return True if value is None else switch(line, value)
    if isinstance(option, Number):
        return number_from(Header(line, name, value or ""), option.low, option.high)
    return option.parse(value or "")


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
