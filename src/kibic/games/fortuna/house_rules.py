"""The options' values in the form that the engine reads quickly."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.pack import pack_of
from kibic.games.fortuna.options import OPTIONS

PACK: Final = pack_of("french", 2)
MOST_PLAYERS: Final = 5

_DEFAULTS: Final[dict[str, Any]] = {option.name: option.default for option in OPTIONS}


@final
class HouseRules:
    """Made from checked rules."""

    def __init__(self, rules: dict[str, Any]) -> None:
        values = _DEFAULTS | rules
        self.values: Final = dict(rules)
        self.pack: Final = PACK
        self.most_players: Final = MOST_PLAYERS
        self.target: Final[i64] = values["target"]
        self.deals: Final[i64] = values["deals"]
        self.repeat_suits: Final[bool] = values["repeat_suits"]
        self.take_to_add: Final[bool] = values["take_to_add"]
        self.reshuffles: Final[i64] = values["reshuffles"]


USUAL_RULES: Final = HouseRules({option.name: option.default for option in OPTIONS if option.always_reported})
