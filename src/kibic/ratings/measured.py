"""What `scripts/rate-bots` measured in the arena: the bots' ratings, and the luck in each kind of table."""

from collections.abc import Mapping
from functools import cache
from math import log2
from pathlib import Path
from typing import Any

import orjson

from kibic.games.catalogue import GAMES

FILE = Path(__file__).with_name("measured.json")
#: Stands for the default rules of a game that has no presets.
TRADITIONAL = "traditional"


@cache
def measurements() -> dict[str, Any]:
    """Return `bots`, `weights` and the arena's `results` for each game."""
    games: dict[str, Any] = orjson.loads(FILE.read_bytes())
    return games


def bot_ratings(game: str) -> dict[str, int]:
    """Return each level's fixed rating, the weakest first."""
    return dict(measurements()[game]["bots"])


def rated_rules(game: str) -> dict[str, dict[str, Any]]:
    """Return the rules by which matches are rated, by their names. The game's default comes first."""
    return {name: {"preset": name} for name in GAMES[game].presets} or {TRADITIONAL: {}}


def preset_of(game: str, rules: Mapping[str, Any]) -> str | None:
    """Return the name of these rules in `rated_rules`, or None for house rules."""
    values = GAMES[game].every_rule(rules)
    return next((name for name, own in _rated_values(game).items() if own == values), None)


@cache
def _rated_values(game: str) -> dict[str, dict[str, Any]]:
    return {name: GAMES[game].every_rule(own) for name, own in rated_rules(game).items()}


def skill_weight(game: str, preset: str, players: int) -> float:
    """Return how much a lead in rating is worth at such a table. It is 1 for two by the default rules.

    It was measured for two and four seats, and changes by the same factor whenever the seats double.
    """
    two, four = measurements()[game]["weights"][preset]
    return float(two * min(four / two, 1.0) ** log2(players / 2))
