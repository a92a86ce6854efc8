"""Blocking someone, and undoing that."""

from contextlib import suppress

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from kibic.live.table import Table
from kibic.storage.players.profiles import players_with_keys
from kibic.storage.safety import blocks as stored
from kibic.storage.safety.bans import ban_of
from kibic.storage.safety.encounters import Opponent, recent_opponents
from kibic.tables import blocking
from kibic.tables.faces import face_of
from kibic.tables.keys import is_id
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Room
from kibic.web import limits
from kibic.web.app_state import database_of, registry_of, store_of
from kibic.web.callers import browser_of
from kibic.web.errors import HttpRefusal
from kibic.web.safety.admission import barriers_at
from kibic.web.safety.people import Someone, meeting_with

router = APIRouter(prefix="/me/blocks")

BLOCKS = limits.per_browser("blocks", (60, 1 / 10), (600, 1))
# Any further table learns of a change with its next chat line or match.
TABLES_TOLD = 30


class ListedPerson(BaseModel):
    id: str
    name: str = Field(description="What they were called then")
    face: str = Field(description="Their face now, which tells the nameless apart")
    at: float = Field(description="Seconds since 1970")


class Ban(BaseModel):
    until: float | None = Field(description="Seconds since 1970; null for good")


class Blocks(BaseModel):
    blocks: list[ListedPerson] = Field(description="`id` is the block's")
    recent: list[ListedPerson] = Field(
        description="Others whom you have played lately. `id` is the player's."
    )
    ban: Ban | None = Field(description="If the operator has banned you")


@router.get("")
async def my_blocks(request: Request) -> Blocks:
    """Whom you have blocked, and whom you have played lately. Nobody can learn who has blocked them."""
    limits.spend(request, limits.LISTINGS)
    return await _listing(request, browser_of(request).key)


@router.post("")
async def block(request: Request, body: Someone) -> Blocks:
    """Never be seated with this person again, nor see their chat. A match under way goes on."""
    limits.spend(request, BLOCKS)
    player, (other, names), table, _ = await meeting_with(request, body)
    if other is not None and not await database_of(request).write(
        lambda db: stored.add_block(db, player, other, names[0])
    ):
        raise HttpRefusal(
            "too_many_blocks",
            "You have blocked {limit} people, which is the limit. Undo an old block first.",
            409,
            limit=stored.MOST_BLOCKS,
        )
    if table is not None:
        await table.rearrange(lambda room: blocking.hide(room, player, body.member or ""))
        await _bring_up_to_date(table)
    await _tell_tables(request, player)
    return await _listing(request, player)


@router.delete("/{id}")
async def unblock(request: Request, id: str) -> Blocks:
    """Undo a block."""
    limits.spend(request, BLOCKS)
    player = browser_of(request).key
    if is_id(id):
        await database_of(request).write(lambda db: stored.remove_block(db, player, id))
        await _tell_tables(request, player)
    return await _listing(request, player)


async def _tell_tables(request: Request, player: str) -> None:
    for table_id in await store_of(request).unfinished_tables(player, TABLES_TOLD):
        with suppress(TableRefusal):
            await _bring_up_to_date(await registry_of(request).open(table_id))


async def _bring_up_to_date(table: Table) -> None:
    barriers = await barriers_at(table)

    def edit(room: Room) -> Room:
        room = blocking.with_blocks(room, barriers)
        return blocking.separated(room, barriers, table.online) if room.status == "waiting" else room

    await table.rearrange(edit)


async def _listing(request: Request, player: str) -> Blocks:
    def read(connection: Connection) -> Blocks:
        made, ban = stored.blocks_by(connection, player), ban_of(connection, player)
        recent = [one for one in recent_opponents(connection, player) if one.key not in made]
        known = players_with_keys(connection, [*made, *(one.key for one in recent)])

        def listed(key: str, one: stored.Block | Opponent) -> ListedPerson:
            face = known[key].face if key in known else face_of(key, None)
            return ListedPerson(id=one.id, name=one.name, face=face, at=one.at)

        return Blocks(
            blocks=[listed(key, block) for key, block in made.items()],
            recent=[listed(one.key, one) for one in recent],
            ban=Ban(until=ban.until) if ban else None,
        )

    return await database_of(request).read(read)
