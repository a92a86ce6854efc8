"""A seat changing hands. Each function returns the new room, or raises `TableRefusal`.

`number` is a seat's, and `online` holds the ids of the members who are present.
"""

from collections.abc import Set
from dataclasses import replace

from kibic.tables.keys import Caller
from kibic.tables.names import is_numbered_twin
from kibic.tables.refusal import TableRefusal, host_only
from kibic.tables.room import Member, Room, Seat
from kibic.tables.seating import require_onlooker

# A host who has just moved is probably only reloading the page.
LONE_HOST_SECONDS = 60


def ask_seat(room: Room, caller: Caller, number: int | None, online: Set[str]) -> Room:
    """Ask the host for a seat, or with None take the request back. An empty seat needs no asking."""
    member = room.require_member(caller)
    if number is None:
        return room.with_member(replace(member, wants_seat=None))
    _require_available(room, member, number, online)
    if room.seat(number).is_empty:
        return _sit(room, member, number, lend=False)
    return room.with_member(replace(member, wants_seat=number))


def give_seat(
    room: Room, caller: Caller, number: int, member_id: str, online: Set[str], lend: bool = False
) -> Room:
    """As the host, hand an onlooker a bot's seat, an absent player's, or the one that they lost.

    An absent holder is replaced for good, as host too, unless the seat is only lent. Then they keep
    their role, become an onlooker, and can ask for the seat back.
    """
    room.require_host(caller)
    member = room.require_member_with_id(member_id)
    _require_available(room, member, number, online)
    return _sit(room, member, number, lend or room.lost_seat(member) == number)


def refuse_seat(room: Room, caller: Caller, member_id: str) -> Room:
    """As the host, turn down an onlooker's request for a seat."""
    room.require_host(caller)
    return room.with_member(replace(room.require_member_with_id(member_id), wants_seat=None))


def take_seat(room: Room, caller: Caller, online: Set[str], since_last_move: float) -> Room:
    """Borrow the absent host's seat, which the caller has asked for, when nobody else could allow it.

    This is the way back for a host whose browser forgot the table. The caller stands in as host, so if
    they are someone else, the host gets the role back on returning and can take the seat back too.
    """
    member = room.require_member(caller)
    number = member.wants_seat
    if number is None or room.seat(number).member != room.host or not is_unattended(room, online):
        raise host_only()
    if since_last_move < LONE_HOST_SECONDS:
        raise TableRefusal("host_just_left", "The host was here a moment ago. Try again in a minute.")
    _require_available(room, member, number, online)
    room = _sit(room, member, number, lend=True)
    return replace(room, host=member.id, absent_host=room.absent_host or room.host)


def is_unattended(room: Room, online: Set[str]) -> bool:
    """Whether the host is away and holds the only seat that is a member's, at a table that is not locked.

    A public table never is, since whoever asks for that seat is most likely a stranger.
    """
    is_alone = [member.id for member in room.seated()] == [room.host]
    return is_alone and room.host not in online and not (room.locked or room.public)


def _sit(room: Room, member: Member, number: int, lend: bool) -> Room:
    seat = room.seats[number]
    holder = room.member(seat.member)
    is_return = room.lost_seat(member) == number
    # Someone whose browser forgot them joined as "Anna (2)", and is Anna again with her seat.
    name = holder.name if holder and is_numbered_twin(member.name, holder.name) else member.name
    members = tuple(replace(m, wants_seat=None) if m.wants_seat == number else m for m in room.members)
    room = replace(room, members=members)
    room = room.with_member(replace(member, name=name, wants_seat=None, lost_chair=None))
    room = room.with_seat(number, Seat(seat.chair, member.id, wins=seat.wins if holder else 0))
    if holder is None:
        return room
    if lend:
        return room.with_member(replace(holder, lost_chair=None if is_return else seat.chair, ready=False))
    if holder.id in (room.host, room.absent_host):
        room = replace(room, host=member.id, absent_host=None)
    return replace(room, members=tuple(other for other in room.members if other.id != holder.id))


def _require_available(room: Room, member: Member, number: int, online: Set[str]) -> None:
    require_onlooker(room, member)
    if room.seat(number).member in online and room.lost_seat(member) != number:
        raise TableRefusal("seat_taken", "That seat is taken.")
