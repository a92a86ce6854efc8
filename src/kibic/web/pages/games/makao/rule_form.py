"""Makaó's part of the form for house rules: the cards' powers, and the options that exclude each other."""

from collections.abc import Collection
from typing import Any

from kibic.core.cards import SUITS
from kibic.core.options import Rules
from kibic.core.pack import pack_of
from kibic.games.makao import wording
from kibic.games.makao.powers import COUNTED_KINDS, OTHER_KINDS, Power, read_powers, tidy_powers
from kibic.locales import Translator
from kibic.locales.cards import card_name, rank_name
from kibic.web.pages.rule_form import CardLine, PowerLine, RuleForm


class MakaoForm(RuleForm):
    def with_power(self, rules: Rules, key: str, power: str) -> dict[str, Any]:
        entries, changed = read_powers(rules["powers"]), dict(rules)
        if key.startswith("A") and rules["wild_aces"]:
            # The switch would overrule the choice, so the aces' entries take over what it did.
            entries = {own: _as_played(rules, own, text) for own, text in entries.items()}
            changed["wild_aces"] = False
        return changed | {"powers": _written(entries | {key: power})}

    def reconciled(
        self, t: Translator, rules: Rules, changed: Collection[str]
    ) -> tuple[dict[str, Any], list[str]]:
        values, notes = dict(rules), []
        entries, ranks = read_powers(values["powers"]), pack_of(values["pack"], 1).ranks
        if any(key[0] not in ranks for key in entries):
            values["powers"] = _written({key: text for key, text in entries.items() if key[0] in ranks})
            notes.append(
                t.gettext("The Hungarian pack starts at the seven, so the lower cards' powers are gone.")
            )
        if values["deals"] and (values["last_round"] or values["play_on"]):
            if "last_round" in changed or "play_on" in changed:
                values["deals"] = 0
                notes.append(
                    t.gettext("That does not go with a match for points, so you play a single game.")
                )
            else:
                values |= {"last_round": False, "play_on": False}
                notes.append(t.gettext("In a match for points, the first empty hand ends the deal at once."))
        # The form hides a switch that does nothing, so it must not stay on.
        values["wild_aces"] &= bool(wording.wild_aces(t, values))
        values["ace_stops_penalty"] &= bool(wording.ace_stops_penalty(t, values))
        return values, notes

    def cards(self, t: Translator, rules: Rules) -> list[CardLine]:
        entries, pack = read_powers(rules["powers"]), rules["pack"]
        lines: list[CardLine] = []
        for rank in pack_of(pack, 1).ranks:
            for key in (rank, *(rank + suit for suit in SUITS)):
                power = _as_played(rules, key, entries.get(key, ""))
                name = (rank_name if key == rank else card_name)(t, key, pack).capitalize()
                sentence = wording.power_sentence(t, Power(power, 0)) if power else ""
                lines.append({"key": key, "name": name, "power": power, "sentence": sentence})
        return lines

    def powers(self, t: Translator) -> list[PowerLine]:
        texts = [*(f"{kind}{count}" for kind in COUNTED_KINDS for count in range(1, 10)), *OTHER_KINDS]
        return [
            {
                "power": one.text,
                "kind": one.kind,
                "count": one.count,
                "sentence": wording.power_sentence(t, one),
            }
            for one in (Power(text, 0) for text in texts)
        ]


def _as_played(rules: Rules, key: str, power: str) -> str:
    return "wild" if rules["wild_aces"] and key[0] == "A" and power == "suit" else power


def _written(entries: dict[str, str]) -> str:
    return tidy_powers(",".join(f"{key}:{power}" for key, power in entries.items() if power))
