"""People coming and going. Each function returns the new room, or raises `TableRefusal`.

`number` is a seat's, and `online` holds the ids of the members who are present.
"""

from collections.abc import Set
from dataclasses import replace

from kibic.tables.keys import Caller
from kibic.tables.names import distinct
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Room, Seat
from kibic.tables.setup import require_waiting

MAX_ONLOOKERS = 50


def join(room: Room, newcomer: Member, online: Set[str], watch: bool = False) -> Room:
    """Add a member, in the first empty seat unless they only `watch`. The first one becomes host."""
    room.require_not_removed(newcomer.browser)
    if room.locked:
        raise TableRefusal("locked", "The host has locked this table.")
    newcomer = replace(newcomer, name=distinct(newcomer.name, (member.name for member in room.members)))
    if room.recognise(Caller(browser=newcomer.browser)):
        newcomer = replace(newcomer, browser=None)  # A cookie stands for one member of a table.
    free = next((number for number, seat in enumerate(room.seats) if seat.is_empty), None)
    if free is not None and not watch:
        room = room.with_seat(free, Seat(room.seats[free].chair, newcomer.id))
    elif len(room.onlookers()) >= MAX_ONLOOKERS:
        kept = {*online, room.host, room.absent_host}
        gone = next((m for m in room.onlookers() if m.id not in kept and m.lost_chair is None), None)
        if gone is None:
            raise TableRefusal("table_full", "This table has no room for more onlookers.")
        room = without(room, gone, online)
    host = None if room.quick else room.host or newcomer.id
    return replace(room, members=(*room.members, newcomer), host=host)


def rename(room: Room, caller: Caller, name: str) -> Room:
    """Change the caller's name at this table. One that another has gets a number."""
    return _named_apart(room, room.require_member(caller), name)


def leave(room: Room, caller: Caller, online: Set[str]) -> Room:
    """Remove the caller. After the start a bot takes their seat, and a host's role passes on."""
    return without(room, room.require_member(caller), online)


def leave_if_member(room: Room, caller: Caller, online: Set[str]) -> Room:
    """The same, but a stranger changes nothing and is not refused."""
    return leave(room, caller, online) if room.recognise(caller) else room


def add_bot(room: Room, caller: Caller, number: int, level: str | None) -> Room:
    """As the host, before the start, put a bot in a seat that no member holds."""
    room.require_host(caller)
    require_waiting(room)
    seat = room.seat(number)
    if seat.member is not None:
        raise TableRefusal("seat_taken", "That seat is taken.")
    return room.with_seat(number, replace(seat, level=level or room.options.level))


def cover(room: Room, caller: Caller, number: int, online: Set[str]) -> Room:
    """As a player or the host, let a bot play for an absent member, who keeps the seat."""
    room.require_seat_or_host(caller)
    seat = room.seat(number)
    if seat.member is None or seat.member in online:
        raise TableRefusal("not_away", "A bot can cover only for a player who is away.")
    return room.with_seat(number, replace(seat, covered=True))


def cover_idle(room: Room, number: int) -> Room:
    """Let a bot play for a member who is online but does not move, until they make a request."""
    return room.with_seat(number, replace(room.seats[number], covered=True, idle=True))


def welcome_back(room: Room, caller: Caller) -> Room:
    """Give a returning member back their seat from a covering bot, their role as host, and their name."""
    member = room.recognise(caller)
    number = room.seat_of(member)
    if number is not None and room.seats[number].covered:
        room = room.with_seat(number, replace(room.seats[number], covered=False, idle=False))
    if member is not None and member.id == room.absent_host:
        room = replace(room, host=member.id, absent_host=None)
    if namesake := room.namesake(member):
        room = _named_apart(room, namesake, namesake.name)
    return room


def stand_in_for_host(room: Room, online: Set[str]) -> Room:
    """If the host is away, lend the role to a seated person who is present."""
    present = [member for member in room.seated() if member.id in online and not member.program]
    if room.quick or room.host in online or not present:
        return room
    return replace(room, host=present[0].id, absent_host=room.absent_host or room.host)


def offer_link(room: Room, caller: Caller, link: str) -> Room:
    """Note the fingerprint of the caller's seat link, which replaces any earlier one. See `claim`."""
    return room.with_member(replace(room.require_member(caller), link=link))


def claim(room: Room, link: str, keys: Caller, online: Set[str]) -> Room:
    """Move a member to the holder of `keys`. The link works once, and the old keys stop working."""
    room.require_not_removed(keys.browser)
    member = next((member for member in room.members if member.link == link), None)
    if member is None or keys.token is None:
        raise TableRefusal("bad_link", "This seat link has been used or replaced. Make a new one.")
    other = room.recognise(Caller(browser=keys.browser))
    if other is not None and other.id != member.id:
        require_onlooker(room, other)
        room = without(room, other, online)
    return room.with_member(replace(member, token=keys.token, browser=keys.browser, link=None, device=None))


def without(room: Room, member: Member, online: Set[str]) -> Room:
    """Return the room once this member has gone."""
    number = room.seat_of(member)
    if number is not None:
        # Once cards are dealt a bot takes the seat, so that the turn goes on.
        level = None if room.status == "waiting" else room.options.level
        room = room.with_seat(number, Seat(room.seats[number].chair, level=level))
    room = replace(room, members=tuple(other for other in room.members if other.id != member.id))
    if room.absent_host == member.id:
        room = replace(room, absent_host=None)
    if room.host == member.id:
        heirs = sorted(room.seated() or room.members, key=lambda heir: (heir.program, heir.id not in online))
        room = replace(room, host=heirs[0].id if heirs else None)
    # With nobody left to unlock it, a table must not stay locked.
    return room if room.members else replace(room, locked=False)


def require_onlooker(room: Room, member: Member) -> None:
    """Refuse with `has_seat` if the member holds a seat."""
    if room.seat_of(member) is not None:
        raise TableRefusal("has_seat", "One person cannot hold two seats.")


def _named_apart(room: Room, member: Member, name: str) -> Room:
    taken = (other.name for other in room.members if other.id != member.id)
    return room.with_member(replace(member, name=distinct(name, taken)))
