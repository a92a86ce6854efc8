"""People coming, going and changing seats. Each function returns the new room, or raises `TableRefusal`.

`number` is a seat's, and `online` holds the ids of the members who are present.
"""

from collections.abc import Set
from dataclasses import replace

from kibic.tables.keys import Caller
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Room, Seat
from kibic.tables.setup import require_waiting

MAX_ONLOOKERS = 50


def join(room: Room, newcomer: Member, online: Set[str]) -> Room:
    """Add a member, in the first empty seat or else as an onlooker. The first one becomes host."""
    if room.recognise(Caller(browser=newcomer.browser)):
        newcomer = replace(newcomer, browser=None)  # A cookie stands for one member of a table.
    free = next((number for number, seat in enumerate(room.seats) if seat.is_empty), None)
    if free is not None:
        room = room.with_seat(free, Seat(room.seats[free].chair, newcomer.id))
    elif len(room.onlookers()) >= MAX_ONLOOKERS:
        gone = next((member for member in room.onlookers() if member.id not in online), None)
        if gone is None:
            raise TableRefusal("table_full", "This table has no room for more onlookers.")
        room = _without(room, gone, online)
    return replace(room, members=(*room.members, newcomer), host=room.host or newcomer.id)


def rename(room: Room, caller: Caller, name: str) -> Room:
    """Change the caller's name at this table."""
    return room.with_member(replace(room.require_member(caller), name=name))


def leave(room: Room, caller: Caller, online: Set[str]) -> Room:
    """Remove the caller. After the start a bot takes their seat, and a host's role passes on."""
    return _without(room, room.require_member(caller), online)


def add_bot(room: Room, caller: Caller, number: int, level: str | None) -> Room:
    """As the host, before the start, put a bot in a seat that no member holds."""
    room.require_host(caller)
    require_waiting(room)
    seat = room.seat(number)
    if seat.member is not None:
        raise TableRefusal("seat_taken", "That seat is taken.")
    return room.with_seat(number, replace(seat, level=level or room.options.level))


def remove(room: Room, caller: Caller, number: int, online: Set[str]) -> Room:
    """As the host, remove a seat's member as if they had left, or before the start its bot."""
    room.require_host(caller)
    seat = room.seat(number)
    if member := room.member(seat.member):
        return _without(room, member, online)
    require_waiting(room)
    return room.with_seat(number, Seat(seat.chair))


def ask_seat(room: Room, caller: Caller, number: int | None, online: Set[str]) -> Room:
    """Ask the host for a seat, or with None take the request back. An empty seat needs no asking."""
    member = room.require_member(caller)
    if number is None:
        return room.with_member(replace(member, wants_seat=None))
    _require_onlooker(room, member)
    _require_unattended(room.seat(number), online)
    if room.seat(number).is_empty:
        return _sit(room, member, number)
    return room.with_member(replace(member, wants_seat=number))


def give_seat(room: Room, caller: Caller, number: int, member_id: str, online: Set[str]) -> Room:
    """Hand an onlooker a bot's seat, or the seat that their browser forgot."""
    room.require_host(caller)
    member = _named(room, member_id)
    _require_onlooker(room, member)
    _require_unattended(room.seat(number), online)
    return _sit(room, member, number)


def refuse_seat(room: Room, caller: Caller, member_id: str) -> Room:
    """As the host, turn down an onlooker's request for a seat."""
    room.require_host(caller)
    return room.with_member(replace(_named(room, member_id), wants_seat=None))


def cover(room: Room, caller: Caller, number: int, online: Set[str]) -> Room:
    """As a player or the host, let a bot play for an absent member, who keeps the seat."""
    if room.require_member(caller).id != room.host:
        room.require_seat(caller)
    seat = room.seat(number)
    if seat.member is None or seat.member in online:
        raise TableRefusal("not_away", "A bot can cover only for a player who is away.")
    return room.with_seat(number, replace(seat, covered=True))


def welcome_back(room: Room, caller: Caller) -> Room:
    """Give a returning member their seat back from a covering bot, and the table from a stand-in host."""
    member = room.recognise(caller)
    number = room.seat_of(member)
    if number is not None and room.seats[number].covered:
        room = room.with_seat(number, replace(room.seats[number], covered=False))
    if member is not None and member.id == room.absent_host:
        room = replace(room, host=member.id, absent_host=None)
    return room


def stand_in_for_host(room: Room, online: Set[str]) -> Room:
    """If the host is away, lend the role to a seated person who is present."""
    present = [member for member in room.seated() if member.id in online and not member.program]
    if room.host in online or not present:
        return room
    return replace(room, host=present[0].id, absent_host=room.absent_host or room.host)


def offer_link(room: Room, caller: Caller, link: str) -> Room:
    """Note the fingerprint of the caller's seat link, which replaces any earlier one. See `claim`."""
    return room.with_member(replace(room.require_member(caller), link=link))


def claim(room: Room, link: str, keys: Caller, online: Set[str]) -> Room:
    """Move a member to the holder of `keys`. The link works once, and the old keys stop working."""
    member = next((member for member in room.members if member.link == link), None)
    if member is None or keys.token is None:
        raise TableRefusal("bad_link", "This seat link has been used or replaced. Make a new one.")
    other = room.recognise(Caller(browser=keys.browser))
    if other is not None and other.id != member.id:
        _require_onlooker(room, other)
        room = _without(room, other, online)
    return room.with_member(replace(member, token=keys.token, browser=keys.browser, link=None))


def _sit(room: Room, member: Member, number: int) -> Room:
    seat = room.seats[number]
    members = tuple(
        replace(other, wants_seat=None) if other is member or other.wants_seat == number else other
        for other in room.members
        if other.id != seat.member
    )
    room = room.with_seat(number, Seat(seat.chair, member.id, wins=seat.wins if seat.member else 0))
    if seat.member is not None and seat.member in (room.host, room.absent_host):
        room = replace(room, host=member.id, absent_host=None)
    return replace(room, members=members)


def _without(room: Room, member: Member, online: Set[str]) -> Room:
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
    return room


def _named(room: Room, member_id: str) -> Member:
    member = room.member(member_id)
    if member is None:
        raise TableRefusal("no_member", "That person is no longer at the table.")
    return member


def _require_onlooker(room: Room, member: Member) -> None:
    if room.seat_of(member) is not None:
        raise TableRefusal("has_seat", "One person cannot hold two seats.")


def _require_unattended(seat: Seat, online: Set[str]) -> None:
    if seat.member in online:
        raise TableRefusal("seat_taken", "That seat is taken.")
