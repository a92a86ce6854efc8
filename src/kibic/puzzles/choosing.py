"""Which puzzle a player gets next, from how they have done so far."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from kibic.puzzles.puzzle import GRADES, Puzzle

Outcome = Literal["solved", "missed", "skipped"]

STEPS_IN_GRADE = 3
# A miss costs two successes, so a player settles where they solve about two in three.
STEPS: dict[Outcome, int] = {"solved": 1, "missed": -2, "skipped": 0}


class Result(NamedTuple):
    """How a player's last counted try at a puzzle ended, and how many `times` they have had it."""

    puzzle: str
    outcome: Outcome
    times: int


def grade_for(results: Sequence[Result]) -> int:
    """Return the grade that suits a player with these results, the earliest first."""
    step = 0
    for result in results:
        step = min(max(step + STEPS[result.outcome], 0), GRADES * STEPS_IN_GRADE - 1)
    return 1 + step // STEPS_IN_GRADE


def fresh_ids(puzzles: Mapping[str, Puzzle], results: Sequence[Result]) -> list[str]:
    """Return the puzzles that the player has had least often, except the one that they had last."""
    times = {result.puzzle: result.times for result in results}
    fewest = min(times.get(id, 0) for id in puzzles)
    latest = results[-1].puzzle if results else None
    return [id for id in puzzles if times.get(id, 0) == fewest and id != latest] or [
        id for id in puzzles if id != latest
    ]


def next_id(puzzles: Mapping[str, Puzzle], results: Sequence[Result]) -> str:
    """Return a fresh puzzle of the nearest grade, of the kind that the player had longest ago."""
    grade = grade_for(results)
    last_had = {puzzles[one.puzzle].kind: at for at, one in enumerate(results) if one.puzzle in puzzles}
    return min(
        fresh_ids(puzzles, results),
        key=lambda id: (abs(puzzles[id].grade - grade), last_had.get(puzzles[id].kind, -1), id),
    )
