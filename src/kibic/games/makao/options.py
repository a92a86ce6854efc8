"""Makaó's house rules and presets, with their words."""

from kibic.core.options import Choice, Number, Option, Preset, Switch, Text
from kibic.games.makao import wording
from kibic.games.makao.powers import USUAL_POWERS, tidy_powers
from kibic.locales import N_

OPTIONS: tuple[Option, ...] = (
    Switch(
        name="wild_aces",
        default=False,
        words=N_("An ace may be played on any suit."),
        sentence=wording.wild_aces,
        always_reported=True,
    ),
    Switch(
        name="ace_stops_penalty",
        default=False,
        words=N_("An ace that fits the suit cancels a penalty."),
        sentence=wording.ace_stops_penalty,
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
        words=N_("A forgotten call costs cards, but no turn."),
        always_reported=True,
    ),
    Switch(
        name="play_on",
        default=False,
        words=N_("After the first player is out, the others play on for places."),
        always_reported=True,
    ),
    Choice(
        name="pack",
        default="french",
        choices={"french": N_("French cards"), "hungarian": N_("Hungarian cards")},
        words=N_("The cards"),
        sentence=wording.pack,
    ),
    Number(name="packs", default=2, low=1, high=2, words=N_("Number of packs"), sentence=wording.packs),
    Number(
        name="hand_size",
        default=5,
        low=3,
        high=8,
        words=N_("Cards dealt to each player"),
        sentence=wording.hand_size,
    ),
    Text(
        name="powers",
        default=USUAL_POWERS,
        high=1000,
        tidy=tidy_powers,
        words=N_("What the cards do"),
        sentence=wording.powers,
    ),
    Switch(name="several", default=False, words=N_("Several cards of one rank may be played together.")),
    Number(
        name="call_penalty",
        default=5,
        low=1,
        high=10,
        words=N_("Cards drawn for a forgotten call"),
        sentence=wording.call_penalty,
    ),
    Switch(
        name="last_round",
        default=True,
        words=N_("Whoever plays their last card is out at once, with no last round."),
    ),
    Number(
        name="deals",
        default=0,
        high=50,
        words=N_("Deals in a match for points (0: a single game)"),
        sentence=wording.deals,
    ),
)

_QUICK_ENDING = {"forgotten_call_skips": False, "last_round": False}

#: Each is one common form, put together from descriptions that differ.
PRESETS = {
    "classic": Preset(
        N_("Classic"), N_("Two French packs. Twos and threes give penalties, and aces ask for a suit."), {}
    ),
    "hungarian": Preset(
        N_("Hungarian cards"),
        N_("One pack of 32. Sevens give penalties, unders and overs ask, and aces stop."),
        {
            "pack": "hungarian",
            "packs": 1,
            "powers": "7:draw2,J:wild,Q:rank,A:stop",
            "several": True,
            **_QUICK_ENDING,
        },
    ),
    "mau_mau": Preset(
        N_("Mau-Mau"),
        N_("Sevens give penalties, eights skip, queens turn play round, and jacks are wild."),
        {
            "hand_size": 6,
            "powers": "2C:back4,7:draw2,8:skip,J:wild,Q:reverse,A:again",
            "free_draw": True,
            "call_penalty": 2,
            **_QUICK_ENDING,
        },
    ),
}
