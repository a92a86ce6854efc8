"""Who leaves a seat during a match, why, and with what result."""

from typing import Literal, NamedTuple

import kibic
from kibic.tables.room import Member, Room, Seat
from kibic.tables.state import TableState

#: `replaced` is a bot that made way for a person, or an absent player whose seat was given to another.
Reason = Literal["left", "gave_up", "removed", "replaced"]


class Departure(NamedTuple):
    """A member or a bot stops holding a seat after `until` moves. `place` is None if it is no result."""

    number: int
    seat: Seat
    member: Member | None
    until: int
    reason: Reason
    place: int | None


def departures(state: TableState, room: Room) -> list[Departure]:
    """Return who stops holding a seat in the running match if `room` becomes the table's room."""
    old = state.room
    if room is old or old.status != "playing" or room.match != old.match:
        return []
    return [
        departure(state, number, _reason(before, after, room))
        for number, (before, after) in enumerate(zip(old.seats, room.seats, strict=True))
        if before.member != after.member
    ]


def departure(state: TableState, number: int, reason: Reason) -> Departure:
    """Return the departure of whoever holds this seat now."""
    game, seat = state.game, state.room.seats[number]
    assert game is not None
    place = _settled_place(game, number)
    if place is None and reason in ("left", "gave_up"):
        place = game.players
    return Departure(number, seat, state.room.member(seat.member), len(game.moves), reason, place)


def _reason(before: Seat, after: Seat, room: Room) -> Reason:
    if after.member is not None:
        return "replaced"
    return "removed" if any(one.id == before.member for one in room.removed) else "left"


def _settled_place(game: kibic.Game, seat: int) -> int | None:
    """In a game without points, a seat that is ahead of another has gone out, and keeps its place."""
    standings = game.standings()
    own = next(standing for standing in standings if standing.seat == seat)
    return own.place if own.points is None and own.place < standings[-1].place else None
