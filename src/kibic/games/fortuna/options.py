"""Fortuna Remi's house rules."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.kind import Option

OPTIONS: Final = (
    Option("target", 501, 1, 10_000),
    Option("deals", 0, 0, 100),
    Option("repeat_suits", False),
    Option("take_to_add", False),
    Option("reshuffles", 1, 0, 5),
)


@final
class HouseRules:
    def __init__(self, values: dict[str, Any]) -> None:
        self.values: Final = dict(values)
        self.target: Final[i64] = values["target"]
        self.deals: Final[i64] = values["deals"]
        self.repeat_suits: Final[bool] = values["repeat_suits"]
        self.take_to_add: Final[bool] = values["take_to_add"]
        self.reshuffles: Final[i64] = values["reshuffles"]


USUAL_RULES: Final = HouseRules({option.name: option.default for option in OPTIONS})
