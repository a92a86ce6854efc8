"""Makaó's bots. Each preset has its networks, for two players and for more; so have all other rules."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any

from kibic.bots.makao.features import FEATURES
from kibic.bots.makao.strategy import MakaoStrategy
from kibic.bots.parts import GameBots, Training
from kibic.core.game import View
from kibic.games.makao.kind import MAKAO
from kibic.games.makao.powers import OTHER_KINDS

# A preset's network also plays its variants, unless they change one of these.
_DEFINING = ("pack", "powers", "several", "last_round", "deals")
_VARIANTS = ("wild_aces", "ace_stops_penalty", "free_draw", "forgotten_call_skips", "play_on")
_POWERS = ("draw1", "draw2", "draw2", "draw3", "draw5", "back1", "back4", *OTHER_KINDS)
_SEATS = {"two": (2,), "many": (3, 3, 4, 4, 4, 4, 4, 4, 5, 6, 9)}


def _defining(rules: Mapping[str, Any]) -> tuple[object, ...]:
    return tuple(rules.get(name, MAKAO.option(name).default) for name in _DEFINING)


_PRESETS = {_defining(preset.rules): name for name, preset in MAKAO.presets.items()}


def _network_for(view: View) -> str:
    return f"{_PRESETS.get(_defining(view.rules), 'other')}-{'two' if view.players == 2 else 'many'}"


def _any_rules(chance: Random) -> dict[str, Any]:
    rules = MAKAO.every_rule({"preset": chance.choice(list(MAKAO.presets))})
    if chance.random() < 0.6:
        keys = chance.sample(MAKAO.pack(rules).ranks, chance.randint(2, 5))
        rules["powers"] = ",".join(f"{key}:{chance.choice(_POWERS)}" for key in keys)
        rules |= {name: chance.random() < 0.5 for name in ("several", "last_round", "free_draw")}
    if not rules["last_round"] and chance.random() < 0.3:
        rules["deals"] = 1
    return rules


def _table(preset: str, size: str, chance: Random) -> tuple[int, dict[str, Any]]:
    rules = _any_rules(chance) if preset == "other" else MAKAO.every_rule({"preset": preset})
    if not rules["deals"] and chance.random() < 0.15:
        rules |= {name: not rules[name] for name in _VARIANTS if chance.random() < 0.3}
    return min(chance.choice(_SEATS[size]), MAKAO.most_players(rules)), rules


def _training(preset: str, size: str, deals: int, start_from: str | None) -> dict[str, Training]:
    return {f"{preset}-{size}": Training(partial(_table, preset, size), deals, start_from)}


BOTS = GameBots(
    strategy=MakaoStrategy(),
    features=FEATURES,
    networks={
        **_training("classic", "two", 350_000, None),
        **_training("classic", "many", 180_000, "classic-two"),
        **_training("other", "two", 80_000, "classic-two"),
        **_training("other", "many", 50_000, "other-two"),
        **_training("hungarian", "two", 100_000, "other-two"),
        **_training("hungarian", "many", 40_000, "other-many"),
        **_training("mau_mau", "two", 70_000, "other-two"),
        **_training("mau_mau", "many", 30_000, "other-many"),
    },
    network_for=_network_for,
    trace=0.6,
    steady_error=2500,
    turns_ahead=2,
    work=12_000,
    network_error=0.012,
)
