"""Why a match does not count for a player, or counts in an unusual way."""

from typing import Literal

Reason = Literal[
    # For the whole table.
    "house_rules",
    "practice",
    "chosen_deal",
    "damaged",
    "unfinished",
    # For one seat: no result.
    "not_dealt_in",
    "too_many_open",
    "hint",
    "removed",
    "others_had_hints",
    # A loss counts, and a win does not.
    "away",
    "removed_another",
    # A result before the match's end.
    "left",
    "abandoned",
    "others_left",
]
