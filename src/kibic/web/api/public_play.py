"""Quick play, and the list of open tables."""

import asyncio
from functools import partial

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kibic.core.wire import Rules
from kibic.storage.public.openings import listed_tables
from kibic.tables import quick_play
from kibic.tables.keys import Caller
from kibic.tables.room import new_member
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.api.answers import Admission
from kibic.web.app_state import database_of, settings_of
from kibic.web.callers import caller_of
from kibic.web.current_player import current_player
from kibic.web.public.seeking import Search, token_at
from kibic.web.safety.admission import require_not_banned, require_public_play

router = APIRouter(tags=["finding people"])


class QuickPlay(bodies.Body):
    game: bodies.GameName
    name: bodies.Name = ""
    preset: bodies.Word | None = Field(None, description="By default the game's usual rules", examples=[None])
    unstarted: bool = Field(False, description="Do not wait for a bot's seat at a table that is playing")
    program: bool = Field(False, description="Show this player as a program")


class OpenTable(BaseModel):
    id: str
    game: str
    rules: Rules
    clock: int | None = Field(description="Seconds for a turn")
    players: int = Field(description="The number of seats")
    free: int = Field(description="How many of them are empty")
    names: list[str] = Field(description="Of the people seated")
    joined: bool = Field(description="You are at this table")


class OpenTables(BaseModel):
    tables: list[OpenTable]


@router.post("/quick-play")
async def seek(request: Request, response: Response, body: QuickPlay) -> Admission:
    """Sit down with others who want the same game and preset. Asking again gives the same place.

    `seat` is null if you are in line for a bot's seat at the next deal or match.
    """
    require_public_play(request)
    room = quick_play.empty_room(body.game, body.preset)
    limits.spend(request, limits.ARRANGEMENTS)
    await require_not_banned(request, caller_of(request).browser)
    player = await current_player(request, response, body.name)
    newcomer, _ = new_member(body.name, player.key, body.program, player.face)
    search = Search(request, newcomer, room, body.unstarted)
    # Seekers take turns on a node, since all at once they would only get in each other's way.
    async with request.app.state.queues.setdefault(search.seeker.queue, asyncio.Lock()):
        table = await search.run()
    room = table.state.room
    seat = room.seat_of(room.recognise(Caller(browser=player.key)))
    return Admission(id=table.id, seat=seat, token=token_at(request, table.id))


@router.get("/open-tables")
async def open_tables(request: Request) -> OpenTables:
    """The listed tables that have an empty seat and somebody there: the fullest first, slow ones last."""
    limits.spend(request, limits.OPEN_TABLES)
    if not settings_of(request).public_play:
        return OpenTables(tables=[])
    found = await database_of(request).read(partial(listed_tables, player=caller_of(request).browser))
    return OpenTables(tables=[OpenTable(**table) for table in found])
