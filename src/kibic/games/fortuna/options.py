"""Fortuna Remi's house rules, with their words."""

from kibic.core.options import Number, Option, Rules, Switch
from kibic.locales import N_, Translator


def _target(t: Translator, rules: Rules) -> str:
    if rules["deals"]:
        return ""
    return t.ngettext(
        "The match is played to {n} point.", "The match is played to {n} points.", rules["target"]
    )


def _deals(t: Translator, rules: Rules) -> str:
    return t.ngettext(
        "The match lasts {n} deal, and the highest total wins.",
        "The match lasts {n} deals, and the highest total wins.",
        rules["deals"],
    )


def _reshuffles(t: Translator, rules: Rules) -> str:
    if not rules["reshuffles"]:
        return t.gettext("The pile is never reshuffled: the deal ends when the stock runs out.")
    return t.ngettext(
        "The pile may be reshuffled {n} time in a deal.",
        "The pile may be reshuffled {n} times in a deal.",
        rules["reshuffles"],
    )


OPTIONS: tuple[Option, ...] = (
    Number(
        name="target",
        default=501,
        low=1,
        high=10_000,
        words=N_("Points needed to win"),
        sentence=_target,
        always_reported=True,
    ),
    Number(
        name="deals",
        default=0,
        high=100,
        words=N_("Or a fixed number of deals (0: play to the points)"),
        sentence=_deals,
        always_reported=True,
    ),
    Switch(
        name="repeat_suits",
        default=False,
        words=N_("A group may repeat suits and grow to any size."),
        always_reported=True,
    ),
    Switch(
        name="take_to_add",
        default=False,
        words=N_("You may also take the pile by adding its top card to one of your melds."),
        always_reported=True,
    ),
    Number(
        name="reshuffles",
        default=1,
        high=5,
        words=N_("Reshuffles allowed in a deal"),
        sentence=_reshuffles,
        always_reported=True,
    ),
)
