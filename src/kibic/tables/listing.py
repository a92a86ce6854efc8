"""Offering a table to strangers: a host's listing, and whether a room has a place for one."""

from collections.abc import Set
from dataclasses import replace

from kibic.tables import quick_play
from kibic.tables.room import Room


def listed(room: Room, is_listed: bool) -> Room:
    """Return the room put on the list or taken off it. Whoever came from the list is still a stranger."""
    has_strangers = room.public and len(room.members) > 1
    return replace(room, listed=is_listed, public=is_listed or has_strangers)


def places_offered(room: Room) -> int:
    """Return how many strangers may be sent to this room."""
    if room.locked:
        return 0
    if room.quick:
        return quick_play.free_places(room) if room.status == "waiting" or _active(room) else 0
    return sum(seat.is_empty for seat in room.seats) if room.listed and room.members else 0


def is_attended(room: Room, online: Set[str]) -> bool:
    """Whether somebody is there to play with."""
    return room.host in online or not online.isdisjoint(_active(room))


def _active(room: Room) -> list[str]:
    return [seat.member for seat in room.seats if seat.member is not None and not seat.covered]
