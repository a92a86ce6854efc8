"""A player's name and face."""

from typing import TYPE_CHECKING, Literal

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from kibic.storage.players.devices import fingerprints_of
from kibic.storage.players.profiles import Player, change_player
from kibic.tables.faces import FACES
from kibic.tables.player_changes import restyle
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.app_state import database_of, registry_of, store_of
from kibic.web.current_player import current_player
from kibic.web.identities import identities_of
from kibic.web.players.at_tables import rearrange_all
from kibic.web.ratings.answers import GameRating
from kibic.web.ratings.own import own_ratings

if TYPE_CHECKING:  # A type checker cannot read a Literal that is built at run time.
    Face = str
else:
    Face = Literal[FACES]

router = APIRouter()

TABLES_RESTYLED = 20
# About what a room of four takes in its log.
ROOM_BYTES = 2000


class Looks(bodies.Body):
    name: bodies.Name | None = None
    face: Face | None = None


class Me(BaseModel):
    id: str = Field(description="Public")
    name: str
    face: str
    ratings: dict[str, GameRating] = Field(description="By game, once a match of it has counted")


async def describe(request: Request, player: Player) -> Me:
    """Return a player as they see themselves."""
    ratings = await database_of(request).read(lambda db: own_ratings(db, player.key))
    return Me(id=player.id, name=player.name, face=player.face, ratings=ratings)


@router.get("/me")
async def me(request: Request, response: Response) -> Me:
    """This browser's player, who is made if there is none yet."""
    limits.spend(request, limits.LISTINGS)
    return await describe(request, await current_player(request, response))


@router.patch("/me")
async def change_me(request: Request, response: Response, body: Looks) -> Me:
    """Change the player's name, face or both, also at their 20 latest unfinished tables."""
    limits.spend(request, limits.PLAYER_CHANGES)
    player = await current_player(request, response)
    key, changes = player.key, body.model_dump(exclude_none=True)

    def write(db: Connection) -> tuple[None, list[str]]:
        change_player(db, key, **changes)
        return None, fingerprints_of(db, key)

    if changes:
        tables = await store_of(request).unfinished_tables(key, TABLES_RESTYLED)
        limits.spend(request, limits.STORED_BYTES, ROOM_BYTES * len(tables))
        await identities_of(request).change(write)
        await rearrange_all(
            registry_of(request), tables, lambda _, room: restyle(room, key, body.name, body.face)
        )
    return await describe(request, player._replace(**changes))
