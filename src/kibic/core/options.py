"""House rules as options: the values that each takes, and the words for it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from reprlib import repr as brief
from typing import Any, ClassVar

from kibic.core import fields
from kibic.locales.translating import Translator

Value = bool | int | str
Rules = Mapping[str, Any]

SWITCH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
#: Stands for empty text where options are written as `name=value`.
EMPTY = "none"


@dataclass(frozen=True, kw_only=True)
class Option:
    """A house rule. `words` names it in a form, and is translated when it is shown.

    `sentence(t, rules)` says what holds when it is not at its default; it gets every option's value,
    and returns "" if the others make this one pointless. Without it, the sentence is `words`.
    """

    type: ClassVar[str]

    name: str
    default: Value
    words: str
    sentence: Callable[[Translator, Rules], str] | None = None
    low: int = 0
    high: int = 1
    #: Released programs expect the options of their time, and refuse others. So a later option is
    #: reported in rules only while it differs from its default.
    always_reported: bool = False

    def checked(self, value: object) -> Value:
        """The value in its usual form. Raises `ValueError` if the option does not take it."""
        raise NotImplementedError

    def parse(self, text: str) -> Value:
        """As `checked`, for a value that was typed."""
        return self.checked(text)

    def label(self, t: Translator) -> str:
        return t.gettext(self.words)

    def in_words(self, t: Translator, rules: Rules) -> str:
        return self.label(t) if self.sentence is None else self.sentence(t, rules)

    def describe(self, t: Translator) -> dict[str, Any]:
        """JSON data for a form."""
        return {"name": self.name, "type": self.type, "default": self.default, "label": self.label(t)}


@dataclass(frozen=True, kw_only=True)
class Switch(Option):
    """On or off. Its `words` describe the state that is not the default."""

    type = "switch"

    def checked(self, value: object) -> bool:
        return fields.flag(value, self.name)

    def parse(self, text: str) -> bool:
        return self.checked((SWITCH_WORDS | {"": True, "1": True, "0": False}).get(text.lower(), text))


@dataclass(frozen=True, kw_only=True)
class Number(Option):
    """A whole number from `low` to `high`."""

    type = "number"

    def checked(self, value: object) -> int:
        return fields.whole_number(value, self.name, self.low, self.high)

    def parse(self, text: str) -> int:
        return self.checked(int(text) if re.fullmatch(r"[+-]?\d{1,20}", text) else text)

    def describe(self, t: Translator) -> dict[str, Any]:
        return super().describe(t) | {"low": self.low, "high": self.high}


@dataclass(frozen=True, kw_only=True)
class Choice(Option):
    """One of `choices`, which maps each value to its words."""

    type = "choice"

    choices: Mapping[str, str] = field(hash=False)

    def checked(self, value: object) -> str:
        return fields.one_of(value, self.name, self.choices)

    def describe(self, t: Translator) -> dict[str, Any]:
        choices = [{"value": value, "label": t.gettext(words)} for value, words in self.choices.items()]
        return super().describe(t) | {"choices": choices}


@dataclass(frozen=True, kw_only=True)
class Text(Option):
    """Text of at most `high` characters. `tidy` checks it and returns its usual spelling, with no spaces."""

    type = "text"

    tidy: Callable[[str], str]

    def checked(self, value: object) -> str:
        if isinstance(value, str) and len(value) <= self.high:
            return self.tidy(value)
        raise ValueError(f"{self.name} must be text of at most {self.high} characters, not {brief(value)}")

    def parse(self, text: str) -> str:
        return self.checked("" if text.lower() == EMPTY else text)

    def describe(self, t: Translator) -> dict[str, Any]:
        return super().describe(t) | {"high": self.high}


@dataclass(frozen=True)
class Preset:
    """A named set of options. `title` and `summary` are translated when they are shown."""

    title: str
    summary: str
    rules: Rules


def rules_text(rules: Rules) -> str:
    """Rules as `name=value` pairs, as a record and `--rule` take them."""
    return " ".join(
        f"{name}={(value or EMPTY) if isinstance(value, str) else str(value).lower()}"
        for name, value in rules.items()
    )
