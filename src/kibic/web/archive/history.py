"""A browser's own games and uploads."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from sqlalchemy import Connection

from kibic.locales import N_
from kibic.records import Record, RecordError, read_record
from kibic.records.lines import LARGEST_RECORD, too_large
from kibic.records.verifying import checked_game
from kibic.storage.archive import history
from kibic.storage.archive.matches import store_upload
from kibic.tables.keys import is_id
from kibic.tables.state import MOST_MOVES
from kibic.web import limits
from kibic.web.app_state import database_of, registry_of
from kibic.web.archive import answers
from kibic.web.archive.dependencies import READINGS, no_such_match
from kibic.web.archive.forgetting import forget
from kibic.web.archive.jobs import jobs_of
from kibic.web.callers import browser_of, caller_of
from kibic.web.errors import HttpRefusal
from kibic.web.language import Reader

router = APIRouter()

GAMES_AT_ONCE = 20
# As much as the longest match at a table can come to.
LARGEST_UPLOAD = LARGEST_RECORD
MOST_UPLOADED_MOVES = MOST_MOVES
MOST_UPLOADED_LINES = 2 * MOST_MOVES
UPLOADS = limits.per_browser("uploads", (30, 1 / 60), (150, 1 / 20))
_A_FILE = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


@router.get("/me/games")
async def my_games(request: Request, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> answers.History:
    """This browser's finished games, the latest first and 20 at a time, with its uploads and statistics."""
    limits.spend(request, READINGS)
    browser = caller_of(request).browser
    if browser is None:
        return answers.History()

    def read(connection: Connection) -> answers.History:
        games = history.past_games(connection, browser, skip, GAMES_AT_ONCE + 1)
        fields = {
            "games": games[:GAMES_AT_ONCE],
            "more": len(games) > GAMES_AT_ONCE,
            "left": history.games_left(connection, browser, GAMES_AT_ONCE),
            "uploads": history.uploads_of(connection, browser),
            "statistics": history.statistics(connection, browser),
        }
        return answers.History.model_validate(fields)

    return await database_of(request).read(read)


@router.delete("/me/games")
async def forget_games(request: Request) -> answers.Forgotten:
    """Delete this browser's finished games and uploads. Other players keep theirs, without your name."""
    return answers.Forgotten(forgotten=await _forget(request, None))


@router.delete("/me/games/{id}")
async def forget_game(request: Request, id: str) -> answers.Forgotten:
    """The same for one game or upload."""
    if not is_id(id) or not await _forget(request, id):
        raise no_such_match()
    return answers.Forgotten(forgotten=1)


@router.post("/records", openapi_extra=_A_FILE)
async def upload(
    request: Request, response: Response, t: Reader, name: Annotated[str, Query(max_length=255)] = ""
) -> answers.Uploaded:
    """Keep a record, sent as the body, for 30 days. Its id then works as a finished match's does."""
    limits.spend(request, UPLOADS)
    file = await request.body()
    if len(file) > LARGEST_UPLOAD:
        raise HttpRefusal("too_large", "{cause}", 413, cause=too_large(LARGEST_UPLOAD).in_words(t))
    limits.spend(request, limits.STORED_BYTES, len(file))
    try:
        record = await jobs_of(request).in_thread(lambda: _playable(file))
    except RecordError as error:
        raise HttpRefusal("bad_record", "{cause}", 422, cause=error.in_words(t)) from None
    browser = browser_of(request)
    upload_id = await database_of(request).write(lambda db: store_upload(db, browser.key, record, file, name))
    browser.remember(request, response)
    return answers.Uploaded(id=upload_id)


def _playable(file: bytes) -> Record:
    cause = N_("An uploaded record may have at most {n} moves.")
    if max(file.count(b"\n"), file.count(b"\r")) > MOST_UPLOADED_LINES:
        raise RecordError(None, cause, {"n": MOST_UPLOADED_MOVES})
    record = read_record(file)
    if len(record.moves) > MOST_UPLOADED_MOVES:
        raise RecordError(record.moves[MOST_UPLOADED_MOVES].number, cause, {"n": MOST_UPLOADED_MOVES})
    checked_game(record)
    return record


async def _forget(request: Request, match_id: str | None) -> int:
    limits.spend(request, READINGS)
    browser, registry = caller_of(request).browser, registry_of(request)
    return await forget(database_of(request), registry, browser, match_id) if browser else 0
