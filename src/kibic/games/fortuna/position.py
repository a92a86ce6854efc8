"""Reads the fields that only a Fortuna Remi position has."""

from collections.abc import Mapping
from reprlib import repr as brief
from typing import Any

from kibic.core import fields
from kibic.core.cards import Card
from kibic.core.errors import IllegalMove
from kibic.games.fortuna.melds import Meld, meld_from_dict, meld_from_text
from kibic.games.fortuna.moves import MOST_MELDS
from kibic.games.fortuna.rules import Fortuna

FURTHEST = 10**9


def load(game: Fortuna, data: Mapping[str, Any]) -> list[Card]:
    players = game.players
    game.has_drawn = fields.flag(data.get("has_drawn", False), "has_drawn")
    game.melds = [
        [
            _meld(text, game.house.repeat_suits)
            for text in fields.items(melds, "a seat's melds", 0, MOST_MELDS)
        ]
        for melds in fields.items(data.get("melds", [[]] * players), "melds", players, players)
    ]
    game.totals = [
        fields.whole_number(total, "a total", -FURTHEST, FURTHEST)
        for total in fields.items(data.get("totals", [0] * players), "totals", players, players)
    ]
    game.deal = fields.whole_number(data.get("deal", 1), "deal", 1, game.house.deals or FURTHEST)
    game.reshuffled = fields.whole_number(data.get("reshuffled", 0), "reshuffled", 0, game.house.reshuffles)
    return [card for melds in game.melds for meld in melds for card in meld.cards]


def _meld(value: object, repeat_suits: bool) -> Meld:
    try:
        meld = meld_from_text(fields.text(value, "a meld"))
        refusal = meld.refusal(repeat_suits)
        if refusal is not None:
            raise IllegalMove(refusal)
    except IllegalMove as error:
        why = 'Write it as in "run 5H 2C 7H".' if error.code == "unknown_move" else error.reason
        raise ValueError(f"the meld {brief(value)} is invalid. {why}") from None
    return meld


def laid_in_view(view: Mapping[str, Any]) -> list[str]:
    return [card for melds in view["melds"] for meld in melds for card in meld["cards"]]


def fields_in_view(view: Mapping[str, Any], hands: list[str]) -> dict[str, Any]:
    melds = [[repr(meld_from_dict(meld)) for meld in melds] for melds in view["melds"]]
    return {"melds": melds} | {name: view[name] for name in ("has_drawn", "totals", "deal", "reshuffled")}
