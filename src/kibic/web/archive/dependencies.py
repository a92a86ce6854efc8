"""The finished match that a request names."""

from typing import Annotated

from fastapi import Depends, Request

from kibic.storage.archive.matches import ArchivedMatch, find_match
from kibic.web import limits
from kibic.web.app_state import database_of
from kibic.web.callers import caller_of
from kibic.web.errors import HttpRefusal

# Each of these plays a game through again.
READINGS = limits.per_browser("replays", (300, 5), (3000, 25))
# A long game counts as one more reading for each so many moves.
MOVES_A_READING = 1000


def no_such_match() -> HttpRefusal:
    """Return the refusal for a match that is unknown, running or deleted."""
    return HttpRefusal(
        "no_match", "There is no such finished game. It may still be running, or be deleted.", 404
    )


async def finished_match(request: Request, id: str) -> ArchivedMatch:
    """Return the match or upload that the path names, or refuse with 404."""
    limits.spend(request, READINGS)
    reader = caller_of(request).browser
    archived = await database_of(request).read(lambda connection: find_match(connection, id, reader))
    if archived is None:
        raise no_such_match()
    limits.spend(request, READINGS, min(len(archived.record.moves) // MOVES_A_READING, READINGS.burst // 2))
    return archived


def check_seat(archived: ArchivedMatch, seat: int) -> int:
    """Return `seat` if the match has it, or refuse with 422."""
    if not 0 <= seat < archived.record.players:
        raise HttpRefusal("no_seat", "This table has no such seat.", 422)
    return seat


async def _unsealed(archived: Annotated[ArchivedMatch, Depends(finished_match)]) -> ArchivedMatch:
    if archived.sealed:
        raise HttpRefusal(
            "sealed", "This opens when the day is over, since others still play these cards.", 403
        )
    return archived


Finished = Annotated[ArchivedMatch, Depends(finished_match)]
#: For whatever gives away the seed or the stock.
Unsealed = Annotated[ArchivedMatch, Depends(_unsealed)]
