"""Finding who is asking, and whom they mean, for a block or a report."""

from typing import NamedTuple, Self

from fastapi import Request
from pydantic import Field, model_validator
from sqlalchemy import Connection

from kibic.live.table import Table
from kibic.storage.players.profiles import player_with_id
from kibic.storage.safety.encounters import Visitor, recent_opponents, visitor_at
from kibic.tables.keys import Caller
from kibic.tables.room import Member
from kibic.web.api import bodies
from kibic.web.app_state import database_of, registry_of
from kibic.web.callers import caller_of, check_token
from kibic.web.errors import HttpRefusal

_ID = "^[a-z0-9]{1,64}$"


class Someone(bodies.Body):
    table: str | None = Field(None, pattern=_ID)
    member: str | None = Field(None, pattern=_ID, description="Who is, or was, at `table`")
    player: str | None = Field(None, pattern=_ID, description="A public id. Ignored beside `table`.")

    @model_validator(mode="after")
    def names_someone(self) -> Self:
        if not (self.member if self.table else self.player):
            raise ValueError("give a table and a member, or a player")
        return self


class Meeting(NamedTuple):
    """The asking player's key and whom they mean. If a table was named, `own` is their member there."""

    player: str
    other: Visitor
    table: Table | None
    own: Member | None


async def meeting_with(request: Request, someone: Someone) -> Meeting:
    """Return the two people, or refuse. A program with a table's token acts for whoever holds it."""
    caller, database = caller_of(request), database_of(request)
    table, own = None, None
    if someone.table:
        table = await registry_of(request).open(someone.table)
        check_token(table.state.room, caller)
        own = table.state.room.recognise(caller)
    player = require_player(caller._replace(browser=own.browser) if own and own.browser else caller)
    if someone.table:
        other = await database.read(lambda db: visitor_at(db, someone.table or "", someone.member or ""))
    else:
        other = await database.read(lambda db: _by_public_id(db, player, someone.player or ""))
    if other is None:
        raise HttpRefusal("no_player", "That person cannot be found.", 404)
    if other.key == player or (own is not None and own.id == someone.member):
        raise HttpRefusal("yourself", "That is you.", 422)
    return Meeting(player, other, table, own)


def require_player(caller: Caller) -> str:
    """Return the key of the caller's player, or refuse one who brought no cookie."""
    if caller.browser is None:
        raise HttpRefusal("not_played", "Play a game here first.", 401)
    return caller.browser


def _by_public_id(connection: Connection, player: str, public_id: str) -> Visitor | None:
    """With the name under which the two last played, if they did lately, and the one that they have now."""
    other = player_with_id(connection, public_id)
    if other is None:
        return None
    then = [one.name for one in recent_opponents(connection, player) if one.key == other.key]
    return Visitor(other.key, (*then, other.name))
