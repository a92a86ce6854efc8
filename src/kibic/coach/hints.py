"""The expert's move, and why."""

from dataclasses import dataclass

from kibic.bots.levels import bot
from kibic.core.game import View
from kibic.locales import translator


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str


def hint(view: View, language: str = "en") -> Hint:
    t = translator(language)
    if not view.legal_moves():
        raise ValueError("a hint needs the view of the seat to move")
    only = len(view.legal_moves()) == 1
    reason = t.gettext("This is your only move.") if only else t.gettext("The expert would play this.")
    return Hint(str(bot("expert", seed=0).choose(view)), reason)
