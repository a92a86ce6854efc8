"""The card that lies beside the table: what each card does, and the other house rules."""

from typing import Any, cast

from kibic.core.options import Rules
from kibic.games.makao import wire
from kibic.games.makao.kind import MAKAO
from kibic.games.makao.powers import Power
from kibic.games.makao.wording import power_cards
from kibic.locales import Translator


def legend(rules: Rules, t: Translator) -> wire.Legend:
    """The legend of checked rules, in the translator's language."""
    pack = sorted({card.text for card in MAKAO.pack(rules).cards})
    entries = power_cards(t, MAKAO.every_rule(rules))
    keys = {entry.key for entry in entries}
    powers: list[wire.PowerEntry] = []
    for entry in entries:
        # A card's own entry beats its rank's.
        cards = [card for card in pack if entry.key == (card if card in keys else card[0])]
        power = Power(entry.power, 0)
        if cards:
            powers.append(
                {
                    "name": entry.name,
                    "cards": cards,
                    "kind": cast(Any, power.kind),
                    "count": power.count,
                    "sentence": entry.sentence,
                }
            )
    return {
        "powers": powers,
        "sentences": [text for name, text in MAKAO.rule_sentences(rules, t).items() if name != "powers"],
    }
