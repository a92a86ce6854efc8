"""Keeping people out: the host's removals and the lock. Each function returns the new room, or refuses."""

from collections.abc import Set
from dataclasses import replace

from kibic.tables import seating
from kibic.tables.keys import Caller
from kibic.tables.refusal import host_only
from kibic.tables.room import Member, Removed, Room, Seat
from kibic.tables.setup import require_waiting

# The room is stored whole with every change, so past this many the oldest removal is forgotten.
REMOVALS_KEPT = 100


def remove_seat(room: Room, caller: Caller, number: int, online: Set[str]) -> Room:
    """As the host, remove a seat's member, or before the start its bot."""
    room.require_host(caller)
    seat = room.seat(number)
    if member := room.member(seat.member):
        return _shut_out(room, member, online)
    require_waiting(room)
    return room.with_seat(number, Seat(seat.chair))


def remove_member(room: Room, caller: Caller, member_id: str, online: Set[str]) -> Room:
    """As the host, remove an onlooker or a player."""
    room.require_host(caller)
    member = room.require_member_with_id(member_id)
    # Else whoever borrowed the host's seat could keep it, and the role, by shutting the host out.
    if member.id == room.absent_host and room.seat_of(member) is None:
        raise host_only()
    return _shut_out(room, member, online)


def let_back(room: Room, caller: Caller, member_id: str) -> Room:
    """As the host, let someone who was removed join again."""
    room.require_host(caller)
    return replace(room, removed=tuple(one for one in room.removed if one.id != member_id))


def _shut_out(room: Room, member: Member, online: Set[str]) -> Room:
    # A host who removes themselves merely leaves, since there may be nobody to let them back.
    if member.browser is not None and member.id != room.host:
        removed = (*room.removed, Removed(member.id, member.name, member.browser))
        room = replace(room, removed=removed[-REMOVALS_KEPT:])
    return seating.without(room, member, online)
