"""What a room makes of a change to a player. Each function returns the new room. `key` is a player's."""

from collections.abc import Set
from dataclasses import replace

from kibic.tables import seating
from kibic.tables.keys import Caller, fingerprint, new_secret
from kibic.tables.room import Member, Room


def merge(room: Room, former: str, key: str, device: str, online: Set[str]) -> Room:
    """Give `key` what `former` has here, a removal included. `device` is the one that was `former`'s."""
    old, member = (room.recognise(Caller(browser=one)) for one in (former, key))
    if old is not None and member is not None:
        room = _one_of_two(room, old, member, device, online)
    room = replace(
        room,
        members=tuple(replace(m, browser=key) if m.browser == former else m for m in room.members),
        removed=tuple(replace(r, browser=key) if r.browser == former else r for r in room.removed),
    )
    member = room.recognise(Caller(browser=key))
    if member is None or not room.has_removed(key):
        return room
    if member.id == room.host:  # A host may let anyone back, so need not keep themselves out.
        return replace(room, removed=tuple(r for r in room.removed if r.browser != key))
    removed = tuple(replace(r, id=member.id) if r.browser == key else r for r in room.removed)
    return seating.without(replace(room, removed=removed), member, online)


def _one_of_two(room: Room, old: Member, member: Member, device: str, online: Set[str]) -> Room:
    """A key stands for one member. A second hand of cards stays with the device that was playing it."""
    if room.status == "playing" and room.seat_of(old) is not None and room.seat_of(member) is not None:
        return room.with_member(replace(old, browser=None, device=device))
    kept, spare = sorted(
        (member, old), key=lambda m: (room.seat_of(m) is None, m.lost_chair is None, m.id != room.host)
    )
    host, absent_host = (kept.id if one == spare.id else one for one in (room.host, room.absent_host))
    room = replace(room, host=host, absent_host=None if absent_host == host else absent_host)
    return seating.without(room, spare, online)


def restyle(room: Room, key: str, name: str | None, face: str | None) -> Room:
    """Give the player's member this name and this face, where they are not None."""
    caller = Caller(browser=key)
    if (member := room.recognise(caller)) is None:
        return room
    room = room if face is None else room.with_member(replace(member, face=face))
    return room if name is None else seating.rename(room, caller, name)


def revoke(room: Room, key: str, device: str) -> Room:
    """Void what a dropped device may have kept: the player's token and seat link, or a seat of its own."""
    for member in room.members:
        if member.device == device:
            room = room.with_member(replace(member, token=fingerprint(new_secret()), link=None, device=None))
        elif member.browser == key:
            room = room.with_member(replace(member, token=fingerprint(new_secret()), link=None))
    return room


def leave_on_devices(room: Room, devices: Set[str], online: Set[str]) -> Room:
    """Take out the members that belong to one of these devices alone."""
    for member in [member for member in room.members if member.device in devices]:
        room = seating.without(room, member, online)
    return room
