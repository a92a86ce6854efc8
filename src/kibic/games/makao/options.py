"""Makaó's house rules."""

from typing import Any, Final, final

from kibic.core.kind import Option

OPTIONS: Final = (
    Option("wild_aces", False),
    Option("ace_stops_penalty", False),
    Option("free_draw", False),
    Option("forgotten_call_skips", True),
    Option("play_on", False),
)


@final
class HouseRules:
    def __init__(self, values: dict[str, Any]) -> None:
        self.values: Final = dict(values)
        self.wild_aces: Final[bool] = values["wild_aces"]
        self.ace_stops_penalty: Final[bool] = values["ace_stops_penalty"]
        self.free_draw: Final[bool] = values["free_draw"]
        self.forgotten_call_skips: Final[bool] = values["forgotten_call_skips"]
        self.play_on: Final[bool] = values["play_on"]


USUAL_RULES: Final = HouseRules({option.name: option.default for option in OPTIONS})
