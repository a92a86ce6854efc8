"""What the package `kibic.bots.<game>` has to supply, as `BOTS`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from kibic.bots.strategy import Strategy
from kibic.core.game import View

#: Picks the number of players and the rules for one deal of training.
Tables = Callable[[Random], tuple[int, Mapping[str, Any]]]


@dataclass(frozen=True)
class Training:
    """How one network learns: at which `tables`, for how many `deals`, and from which other's weights."""

    tables: Tables
    deals: int
    start_from: str | None = None


@dataclass(frozen=True)
class GameBots:
    strategy: Strategy
    #: Each feature's name, and the number of values that it takes.
    features: Sequence[tuple[str, int]]
    #: The networks by name. One that starts from another comes after it.
    networks: Mapping[str, Training]
    #: The name of the network that plays at a view's table.
    network_for: Callable[[View], str]
    #: The λ of TD(λ).
    trace: float
    #: `steady` misjudges each value by up to this much, in the network's units.
    steady_error: int
    #: The master's search: how many of its own turns it looks ahead, and its work for a decision.
    turns_ahead: int
    work: int
    #: How far the network's difference between two lines is usually off, as a chance to win.
    network_error: float
