"""Downloading all that is stored about a player, and deleting it."""

from collections.abc import AsyncIterator
from functools import partial

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel

from kibic.locales import Translator
from kibic.storage.archive import history
from kibic.storage.archive.matches import find_match
from kibic.storage.players.download import data_of
from kibic.web import limits
from kibic.web.app_state import database_of, registry_of
from kibic.web.archive.jobs import jobs_of
from kibic.web.archive.replays import file_of
from kibic.web.callers import caller_of
from kibic.web.current_player import current_player
from kibic.web.identities import identities_of
from kibic.web.language import Reader
from kibic.web.players.forgetting import forget_player

router = APIRouter(prefix="/me")

# A download plays each of the player's games through again.
DOWNLOADS = limits.per_browser("downloads", (5, 1 / 600), (60, 1 / 60))


class Deleted(BaseModel):
    deleted: bool


@router.get("/data", response_class=Response, responses={200: {"content": {"application/json": {}}}})
async def download(request: Request, t: Reader) -> Response:
    """All that is stored about the player as one JSON file, with the record of each finished game."""
    limits.spend(request, DOWNLOADS)
    response = Response(headers={"Content-Disposition": 'attachment; filename="kibic.json"'})
    del response.headers["content-length"]
    key = (await current_player(request, response)).key
    data = await database_of(request).read(lambda db: data_of(db, key))
    played = await database_of(request).read(lambda db: history.tables_played_at(db, key, None))
    opening = orjson.dumps(data, option=orjson.OPT_INDENT_2).removesuffix(b"\n}")
    parts = _with_records(request, t, opening, list(played))
    return StreamingResponse(parts, headers=response.headers, media_type="application/json")


async def _with_records(
    request: Request, t: Translator, opening: bytes, ids: list[str]
) -> AsyncIterator[bytes]:
    """One game at a time, so that a long history neither fills the memory nor holds up the others."""
    yield opening + b',\n  "records": {'
    comma = b""
    for match_id in ids:
        # With no reader, today's deal of the day is not found: its record would give away the cards.
        archived = await database_of(request).read(partial(find_match, match_id=match_id))
        if archived is not None:
            file = await jobs_of(request).in_thread(partial(file_of, archived, t))
            yield b'%b\n    "%b": %b' % (comma, match_id.encode(), orjson.dumps(file.decode()))
            comma = b","
    yield b"\n  }\n}\n"


@router.delete("")
async def delete_me(request: Request) -> Deleted:
    """Leave every table, and delete the player with all that is theirs, on every device."""
    limits.spend(request, limits.PLAYER_CHANGES)
    caller = caller_of(request)
    if caller.browser is not None:
        database, registry = database_of(request), registry_of(request)
        await forget_player(database, registry, identities_of(request), caller.browser, caller.device)
    return Deleted(deleted=caller.browser is not None)
