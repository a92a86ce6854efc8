"""Sentences for Makaó's house rules and for what each card does. `rules` has every option's value."""

from typing import NamedTuple

from kibic.core.cards import ACES
from kibic.core.options import Rules
from kibic.core.pack import pack_of
from kibic.games.makao.powers import Power, Powers, read_powers
from kibic.locales import Translator
from kibic.locales.cards import card_name, rank_name


class PowerCard(NamedTuple):
    """`key` is a rank or one card, as in `powers`. `name` and `sentence` are translated."""

    key: str
    power: str
    name: str
    sentence: str


def power_sentence(t: Translator, power: Power) -> str:
    """What a card with this power does."""
    if power.kind == "draw":
        return t.ngettext(
            "The next player draws {n} card, or passes the penalty on.",
            "The next player draws {n} cards, or passes the penalty on.",
            power.count,
        )
    if power.kind == "back":
        return t.ngettext(
            "The previous player draws {n} card at once.",
            "The previous player draws {n} cards at once.",
            power.count,
        )
    return {
        "plain": t.gettext("It does nothing special."),
        "suit": t.gettext("It has to fit, and asks for a suit."),
        "wild": t.gettext("It goes on any suit, and asks for a suit."),
        "rank": t.gettext("It has to fit, and asks for a rank."),
        "skip": t.gettext("The next player misses a turn."),
        "stop": t.gettext("The next player misses a turn, or passes the stop on."),
        "reverse": t.gettext("It turns the direction of play."),
        "again": t.gettext("You take another turn."),
    }[power.kind]


def power_cards(t: Translator, rules: Rules) -> list[PowerCard]:
    """Each rank and single card that has a power, from the lowest up."""
    found = []
    for key, text in read_powers(rules["powers"]).items():
        power = Power("wild" if rules["wild_aces"] and key[0] == "A" and text == "suit" else text, 0)
        name = (rank_name if len(key) == 1 else card_name)(t, key, rules["pack"])
        found.append(PowerCard(key, power.text, name, power_sentence(t, power)))
    return found


def powers(t: Translator, rules: Rules) -> str:
    lines = [f"{card.name.capitalize()}: {card.sentence}" for card in power_cards(t, rules)]
    return " ".join(lines) or t.gettext("No card has a special power.")


def _powers_of(rules: Rules, wild_aces: bool) -> Powers:
    # The French pack has every card, so that rules which are still being chosen can be worded.
    return Powers(rules["powers"], pack_of("french", 1), wild_aces)


def wild_aces(t: Translator, rules: Rules) -> str:
    return t.gettext("An ace may be played on any suit.") if _powers_of(rules, False).suit & ACES else ""


def ace_stops_penalty(t: Translator, rules: Rules) -> str:
    found = _powers_of(rules, rules["wild_aces"])
    if not found.asks_suit & ACES:
        return ""
    if found.wild & ACES == ACES:
        return t.gettext("Any ace cancels a penalty.")
    return t.gettext("An ace that fits the suit cancels a penalty.")


def pack(t: Translator, rules: Rules) -> str:
    return t.gettext("The cards are Hungarian, from the seven to the ace.")


def packs(t: Translator, rules: Rules) -> str:
    return t.gettext("There is one pack, not two.")


def hand_size(t: Translator, rules: Rules) -> str:
    return t.ngettext("Each player is dealt {n} card.", "Each player is dealt {n} cards.", rules["hand_size"])


def call_penalty(t: Translator, rules: Rules) -> str:
    return t.ngettext(
        "A forgotten call costs {n} card.", "A forgotten call costs {n} cards.", rules["call_penalty"]
    )


def deals(t: Translator, rules: Rules) -> str:
    return t.ngettext(
        "The match lasts {n} deal, and the lowest total wins.",
        "The match lasts {n} deals, and the lowest total wins.",
        rules["deals"],
    )
