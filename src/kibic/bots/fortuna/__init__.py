"""How the bots play Fortuna Remi. There is a network for two players, and one for more."""

from functools import partial
from random import Random
from typing import Any

from kibic.bots.fortuna.features import FEATURES
from kibic.bots.fortuna.strategy import POINT, FortunaStrategy
from kibic.bots.parts import GameBots, Training


def _table(seats: tuple[int, ...], chance: Random) -> tuple[int, dict[str, Any]]:
    # No deal reaches this target, so the networks learn deals and not the ends of matches.
    rules: dict[str, Any] = {"target": 10_000}
    if chance.random() < 0.15:
        rules |= {name: chance.random() < 0.5 for name in ("repeat_suits", "take_to_add")}
        rules["reshuffles"] = chance.randint(0, 2)
    return chance.choice(seats), rules


BOTS = GameBots(
    strategy=FortunaStrategy(),
    features=FEATURES,
    networks={
        "two": Training(partial(_table, (2,)), 560_000),
        "many": Training(partial(_table, (3, 4, 4, 4, 5)), 80_000, "two"),
    },
    network_for=lambda view: "two" if view.players == 2 else "many",
    trace=0.7,
    steady_error=6 * int(POINT),
    turns_ahead=1,
    work=12_000,
    network_error=0.004,
)
