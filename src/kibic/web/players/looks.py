"""Changing a player's name and face."""

from typing import TYPE_CHECKING, Literal

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from kibic.storage.players.devices import devices_of
from kibic.storage.players.profiles import change_player
from kibic.tables.faces import FACES
from kibic.tables.player_changes import restyle
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.current_player import current_player
from kibic.web.players.at_tables import rearrange_all
from kibic.web.players.profile import Me, describe
from kibic.web.players.rates import CHANGES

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


@router.patch("/me")
async def change_me(request: Request, response: Response, body: Looks) -> Me:
    """Change the player's name, face or both, also at their 20 latest unfinished tables."""
    limits.spend(request, CHANGES)
    player, state = await current_player(request, response), request.app.state
    key, changes = player.key, body.model_dump(exclude_none=True)

    def write(db: Connection) -> tuple[None, list[str]]:
        change_player(db, key, **changes)
        return None, [one.device for one in devices_of(db, key)]

    if changes:
        tables = await state.store.unfinished_tables(key, TABLES_RESTYLED)
        limits.spend(request, limits.STORED_BYTES, ROOM_BYTES * len(tables))
        await state.identities.change(write)
        await rearrange_all(state.registry, tables, lambda _, room: restyle(room, key, body.name, body.face))
    return await describe(request, player._replace(**changes))
