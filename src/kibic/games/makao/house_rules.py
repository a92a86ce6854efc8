"""The options' values in the form that the engine reads quickly."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import ACES, Card
from kibic.core.pack import Pack, pack_of
from kibic.games.makao.moves import FIRST_RANK, NO_REQUEST, request_for
from kibic.games.makao.options import OPTIONS
from kibic.games.makao.powers import USUAL_POWERS, Powers

_DEFAULTS: Final[dict[str, Any]] = {option.name: option.default for option in OPTIONS}
_SUIT_REQUESTS: Final[list[int]] = list(range(int(FIRST_RANK)))
_NO_REQUESTS: Final[list[int]] = [int(NO_REQUEST)]


@final
class HouseRules:
    """Made from checked rules. Raises `ValueError` for options that cannot go together."""

    def __init__(self, rules: dict[str, Any]) -> None:
        values = _DEFAULTS | rules
        self.values: Final = dict(rules)
        self.wild_aces: Final[bool] = values["wild_aces"]
        self.ace_stops_penalty: Final[bool] = values["ace_stops_penalty"]
        self.free_draw: Final[bool] = values["free_draw"]
        self.forgotten_call_skips: Final[bool] = values["forgotten_call_skips"]
        self.play_on: Final[bool] = values["play_on"]
        self.hand_size: Final[i64] = values["hand_size"]
        self.several: Final[bool] = values["several"]
        self.call_penalty: Final[i64] = values["call_penalty"]
        self.last_round: Final[bool] = values["last_round"]
        self.deals: Final[i64] = values["deals"]
        self.pack: Final[Pack] = pack_of(values["pack"], values["packs"])
        self.powers: Final = Powers(values["powers"], self.pack, self.wild_aces)
        self.has_usual_powers: Final[bool] = values["powers"] == USUAL_POWERS
        #: The cards that cancel a penalty.
        self.cancels: Final[i64] = ACES & self.powers.asks_suit * i64(self.ace_stops_penalty)
        #: An upcard has to be left (H1).
        self.most_players: Final[int] = (self.pack.size - 1) // int(self.hand_size)
        self.rank_requests: Final[list[int]] = [int(request_for(rank)) for rank in self.pack.ranks]
        if self.deals and (self.last_round or self.play_on):
            raise ValueError("a match for points (deals) needs last_round and play_on to be false")

    def requests(self, card: Card) -> list[int]:
        """The requests that a card can be played with. Do not change the list."""
        if card.bit & self.powers.asks_suit:
            return _SUIT_REQUESTS
        return self.rank_requests if card.bit & self.powers.rank else _NO_REQUESTS


USUAL_RULES: Final = HouseRules({option.name: option.default for option in OPTIONS if option.always_reported})
_RECENT: Final[dict[object, HouseRules]] = {}
_MOST_RECENT: Final = 256


def house_rules(rules: dict[str, Any] | None) -> HouseRules:
    """Games under the same rules share one object, since reading the powers takes longer than a deal."""
    if rules is None:
        return USUAL_RULES
    key = tuple(rules.items())
    house = _RECENT.get(key)
    if house is None:
        if len(_RECENT) >= _MOST_RECENT:
            _RECENT.clear()
        house = _RECENT[key] = HouseRules(rules)
    return house
