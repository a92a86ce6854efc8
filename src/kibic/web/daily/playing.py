"""Sitting down to the deal of the day."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from kibic.live.registry import TableRegistry
from kibic.live.store import Conflict, first_write
from kibic.storage.daily.deals import DaysDeal
from kibic.storage.daily.tries import find_try
from kibic.storage.players.profiles import Player
from kibic.tables.daily.deal import SEAT
from kibic.tables.daily.table import daily_room
from kibic.tables.keys import Caller, derived_secret, fingerprint, new_id
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Pace, new_member
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.api.answers import Admission
from kibic.web.app_state import database_of, registry_of
from kibic.web.callers import caller_of
from kibic.web.current_player import current_player
from kibic.web.daily.deals import Deals
from kibic.web.errors import HttpRefusal
from kibic.web.game_names import NamedGame
from kibic.web.safety.admission import require_not_banned

router = APIRouter()


class DailyWishes(bodies.Body):
    name: bodies.Name = ""
    pace: Pace = "instant"


@router.post("/daily/{game}")
async def sit_down(
    request: Request, response: Response, game: NamedGame, deals: Deals, body: DailyWishes | None = None
) -> Admission:
    """Your table for today's deal: the same one, with the same token, however often you ask."""
    limits.spend(request, limits.ARRANGEMENTS)
    wishes = body or DailyWishes()
    await require_not_banned(request, caller_of(request).browser)
    found = await deals.deal(game)
    player = await current_player(request, response, wishes.name)
    read = partial(find_try, player=player.key, day=found.day, game=game)
    while (own := await database_of(request).read(read)) is None:
        limits.spend(request, limits.TABLES)
        with suppress(Conflict):  # Another request of theirs was first, or the table's code is taken.
            await _open_table(registry_of(request), found, player, wishes.pace)
    deals.prepare(found)
    member = await _arrive(registry_of(request), own.table_id, Caller(browser=player.key))
    if member is None:
        raise HttpRefusal("daily_over", "You have had your try today. There is a new deal tomorrow.", 409)
    token = derived_secret(found.secret, own.table_id)
    # Dropping one of the player's devices voids the token. The cookie still works.
    return Admission(id=own.table_id, seat=SEAT, token=token if member.token == fingerprint(token) else None)


async def _open_table(registry: TableRegistry, found: DaysDeal, player: Player, pace: Pace) -> None:
    node, table_id = registry.node, new_id()
    member, _ = new_member(player.name, player.key, face=player.face)
    member = replace(member, token=fingerprint(derived_secret(found.secret, table_id)))
    room = daily_room(found.day, found.deal, member, pace, node.clock.now())
    await node.store.append(first_write(room, node.clock.now())._replace(table=table_id))
    node.counts["tables_created"] += 1


async def _arrive(registry: TableRegistry, table_id: str, caller: Caller) -> Member | None:
    """Count the player as present, and return them. None if they have left the table, or it is gone."""
    try:
        table = await registry.open(table_id)
    except TableRefusal:
        return None
    table.note_request(caller)
    return table.state.room.recognise(caller)
