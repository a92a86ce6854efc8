"""A second pack for a table that one cannot serve."""

from typing import Any

from kibic.core.kind import GameKind


def with_enough_cards(kind: GameKind, rules: dict[str, Any], players: int) -> dict[str, Any]:
    """Return the checked rules, with two packs if they have one and it is too small for `players`.

    Two may still be too few: compare with `kind.most_players`.
    """
    is_short = players > kind.most_players(rules) and kind.pack(rules).copies == 1
    return kind.check_rules(rules | {"packs": 2} if is_short else rules)
