"""What a form for house rules needs to know of a game, since the browser knows no rules."""

import json
from collections.abc import Collection
from typing import Any
from urllib.parse import urlencode

from typing_extensions import TypedDict

from kibic.core.kind import GameKind
from kibic.core.options import Rules, Switch
from kibic.locales import Translator


class CardLine(TypedDict):
    """A rank or one card. `power` is empty if it has none of its own."""

    key: str
    name: str
    power: str
    sentence: str


class PowerLine(TypedDict):
    """Powers of one `kind` differ only in their `count` of cards, which is 0 for the other kinds."""

    power: str
    kind: str
    count: int
    sentence: str


class RuleForm:
    """For a game whose options all go together, and whose cards have no powers. `rules` has every option."""

    def with_power(self, rules: Rules, key: str, power: str) -> dict[str, Any]:
        """Return the rules with this power for a rank or a card. Raises `ValueError` for a bad one."""
        raise ValueError("the cards of this game have no powers")

    def reconciled(
        self, t: Translator, rules: Rules, changed: Collection[str]
    ) -> tuple[dict[str, Any], list[str]]:
        """Return rules that go together, keeping the `changed` options, and a sentence on what gave way."""
        return dict(rules), []

    def cards(self, t: Translator, rules: Rules) -> list[CardLine]:
        """Return each rank of the pack, followed by its four cards."""
        return []

    def powers(self, t: Translator) -> list[PowerLine]:
        """Return all that a card can be made to do."""
        return []


def labels(t: Translator, kind: GameKind, rules: Rules) -> dict[str, str]:
    """Return each option's label. A switch says what it would do under these rules, or is left out."""
    worded = {
        option.name: option.in_words(t, rules) if isinstance(option, Switch) else option.label(t)
        for option in kind.options
    }
    return {name: label for name, label in worded.items() if label}


def rules_query(kind: GameKind, rules: Rules) -> str:
    """Return the query that opens the set-up page or the rules page with these rules."""
    if preset := kind.preset_of(rules):
        return urlencode({"preset": preset})
    changed = {name: value for name, value in rules.items() if value != kind.option(name).default}
    return urlencode({"rules": json.dumps(changed, separators=(",", ":"))})
