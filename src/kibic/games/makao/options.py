"""Makaó's house rules and presets, with their words."""

from kibic.core.options import Option, Switch
from kibic.locales import N_

OPTIONS: tuple[Option, ...] = (
    Switch(
        name="wild_aces", default=False, words=N_("An ace may be played on any suit."), always_reported=True
    ),
    Switch(
        name="ace_stops_penalty",
        default=False,
        words=N_("An ace that fits the suit cancels a penalty."),
        always_reported=True,
    ),
    Switch(
        name="free_draw",
        default=False,
        words=N_("You may draw even when a card in your hand fits."),
        always_reported=True,
    ),
    Switch(
        name="forgotten_call_skips",
        default=True,
        words=N_("A forgotten call costs five cards, but no turn."),
        always_reported=True,
    ),
    Switch(
        name="play_on",
        default=False,
        words=N_("After the first player is out, the others play on for places."),
        always_reported=True,
    ),
)
