"""Telling a player whether the match at their table counts."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from kibic.ratings.reasons import Reason
from kibic.storage.ratings.match import RatedSeat, read_seats
from kibic.storage.ratings.recording import has_too_many_open
from kibic.storage.ratings.rows import ratings_of
from kibic.tables.rating import played_by_bots, why_unrated
from kibic.tables.room import Member, Room
from kibic.web import limits
from kibic.web.api.table_request import AtTable
from kibic.web.app_state import database_of
from kibic.web.language import Reader
from kibic.web.ratings.answers import MatchRating, Stake
from kibic.web.ratings.wording import sentence

router = APIRouter()


@router.get("/tables/{id}/rating")
async def match_rating(request: Request, call: AtTable, t: Reader) -> MatchRating:
    """Whether this match counts for you, or why not, and once it has counted what it changed."""
    call.spend(limits.MESSAGES)
    state = call.table.state
    room, member = state.room, state.room.require_member(call.caller)

    def read(connection: Connection) -> MatchRating:
        seats = read_seats(connection, [room.match.id]) if room.match else []
        own = next((seat for seat in seats if seat.member == member.id and seat.player), None)
        status, reason = _stake(own) if own else _without_row(connection, room, member, bool(seats))
        if status == "rated" and state.halted:
            status, reason = "unrated", "damaged"
        elif own is not None and status == "rated" and own.seat in played_by_bots(state):
            status, reason = "loss_only", "away"
        player = own.player if own else None
        return MatchRating(
            status=status,
            reason=reason,
            message=t.gettext(sentence(status, reason)),
            before=round(own.before) if own and own.before is not None else None,
            after=round(own.after) if own and own.after is not None else None,
            provisional=not player or ratings_of(connection, [player], room.game)[player].is_provisional,
        )

    return await database_of(request).read(read)


def _stake(seat: RatedSeat) -> tuple[Stake, Reason | None]:
    if seat.open:
        return "loss_only" if seat.reason else "rated", seat.reason
    return "unrated" if seat.after is None else "counted", seat.reason


def _without_row(
    connection: Connection, room: Room, member: Member, is_entered: bool
) -> tuple[Stake, Reason | None]:
    if reason := why_unrated(room):
        return "unrated", reason
    if member.program or member.browser is None or room.seat_of(member) is None:
        return "unrated", None
    if room.match is not None:
        return "unrated", "not_dealt_in" if is_entered else None
    if len(room.seated()) == 1 and has_too_many_open(connection, member.browser, room.game):
        return "unrated", "too_many_open"
    return "rated", None
