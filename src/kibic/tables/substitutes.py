"""Moves that a seat's holder did not make: who made them instead, and why."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

import kibic

Reason = Literal["clock", "cover", "fallback"]


@dataclass(frozen=True, slots=True)
class Substitute:
    """The bot of this `level` moved, for one of these reasons.

    | reason | |
    |---|---|
    | `clock` | The player's time ran out. |
    | `cover` | The player was away or idle, and another let a bot play for them. |
    | `fallback` | The seat is a bot's, and its own level was too busy or failed. |
    """

    reason: Reason
    level: str


def count_fallbacks(substitutes: Iterable[Substitute]) -> int:
    """Return how many of these moves were a bot's, and made by a weaker level than its own."""
    return sum(one.reason == "fallback" for one in substitutes)


class Substitution(NamedTuple):
    """One such move, linked to the one before it, so that adding one copies nothing.

    `move` is its index among the match's moves. `events` are its places in the history of the deal that
    followed the score `after_score`.
    """

    substitute: Substitute
    seat: int
    move: int
    events: range
    after_score: kibic.Event | None
    earlier: "Substitution | None"


def latest_first(last: Substitution | None) -> Iterator[Substitution]:
    """Yield `last`, and then all that came before it."""
    while last is not None:
        yield last
        last = last.earlier
