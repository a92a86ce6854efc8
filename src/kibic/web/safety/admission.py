"""Who may come to a table: the operator's switch and bans, and players' blocks."""

from functools import partial

from starlette.requests import HTTPConnection

from kibic.live.table import Table
from kibic.storage.safety.bans import is_banned
from kibic.tables import blocking
from kibic.tables.room import Member
from kibic.web.app_state import database_of, settings_of
from kibic.web.errors import HttpRefusal


def require_public_play(connection: HTTPConnection) -> None:
    """Refuse with `public_play_off` if the operator has turned play among strangers off."""
    if not settings_of(connection).public_play:
        raise HttpRefusal(
            "public_play_off", "This site has no play with strangers. Invite friends by a link.", 403
        )


async def require_not_banned(connection: HTTPConnection, player: str | None) -> None:
    """Refuse with `banned` if a ban is in force on the player with this key."""
    if player is not None and await database_of(connection).read(partial(is_banned, player=player)):
        raise blocking.banned()


async def barriers_at(table: Table) -> blocking.Barriers:
    """Return the bans and blocks that hold among the table's members."""
    return await table.node.store.barriers_among(blocking.players_of(table.state.room))


async def require_may_sit(table: Table, member: Member) -> None:
    """Refuse, to the member themselves, a seat beside someone from whom they are kept apart."""
    blocking.require_welcome(member, table.state.room.seated(), await barriers_at(table))


async def require_may_be_seated(table: Table, member: Member) -> None:
    """The same to a host who would give them the seat, and who is not told why."""
    if (await barriers_at(table)).divide(member, table.state.room.seated()):
        raise HttpRefusal("no_place", "That person cannot be given a seat at this table.", 403)
