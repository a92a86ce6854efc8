"""The finished match that a request names."""

from typing import Annotated

from fastapi import Depends, Request

from kibic.locales import Translator, translator
from kibic.storage.archive import Kept, find_match
from kibic.storage.database import Database
from kibic.tables.refusal import Refusal
from kibic.web import limits
from kibic.web.archive.desk import Desk
from kibic.web.pages.rendering import language_of

# Each of these plays a game through again.
READINGS = limits.Rate("replays", 300, 5)


def database_of(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


def desk_of(request: Request) -> Desk:
    desk: Desk = request.app.state.desk
    return desk


def spend(request: Request, rate: limits.Rate) -> None:
    request.app.state.limiter.spend(rate, limits.client_of(request.scope))


def no_such_match() -> Refusal:
    return Refusal("no_match", "There is no such finished game. It may still be running, or be deleted.", 404)


async def finished_match(request: Request, id: str) -> Kept:
    spend(request, READINGS)
    kept = await database_of(request).read(lambda connection: find_match(connection, id))
    if kept is None:
        raise no_such_match()
    return kept


def check_seat(kept: Kept, seat: int) -> int:
    if not 0 <= seat < kept.record.players:
        raise Refusal("no_seat", "This table has no such seat.", 422)
    return seat


async def _reader(request: Request) -> Translator:
    return translator(language_of(request))


Finished = Annotated[Kept, Depends(finished_match)]
Reader = Annotated[Translator, Depends(_reader)]
