"""Who may say and hear what. Among strangers, typed lines need everyone's agreement.

A stored line with `to` is for those members alone. `online` holds the ids of the members who are present.
"""

from collections.abc import Iterable, Mapping, Set
from dataclasses import replace
from typing import Any, cast

from kibic.tables import wire
from kibic.tables.keys import Caller
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Room

Line = dict[str, Any]


def agree(room: Room, caller: Caller, agrees: bool) -> Room:
    """Give or withdraw the caller's agreement to typed lines."""
    return room.with_member(replace(room.require_member(caller), free_chat=agrees))


def free_chat(room: Room, online: Set[str]) -> wire.FreeChat:
    """Return who has agreed to typed lines, and who of the people there has not."""
    there = room.company(online)
    return {
        "agreed": [member.id for member in there if member.free_chat],
        "waiting": [member.id for member in there if not member.free_chat],
    }


def new_line(room: Room, caller: Caller, said: Mapping[str, str], online: Set[str]) -> Line:
    """Return the line to store for the caller's `text` or `reaction`, or refuse with `reactions_only`."""
    member = room.require_member(caller)
    line: Line = {"member": member.id, "name": member.name, "seat": room.seat_of(member), **said}
    if room.public and "text" in said:
        if free_chat(room, {*online, member.id})["waiting"]:
            raise TableRefusal(
                "reactions_only", "At an open table, you can type messages only while everyone agrees."
            )
        line["to"] = [one.id for one in room.members if one.free_chat]
    return line


def kept_among(lines: Iterable[Line], room: Room) -> tuple[Line, ...]:
    """Return the lines with the typed ones addressed to the room's members, for when strangers may come."""
    members = [member.id for member in room.members]
    return tuple({"to": members} | line if "text" in line else line for line in lines)


def is_for(line: Line, member_id: str | None) -> bool:
    """Whether the line was said to this member, or with None to anyone who looks."""
    return "to" not in line or member_id in line["to"]


def heard_by(lines: Iterable[Line], member: Member | None) -> list[wire.ChatLine]:
    """Return the lines that a member is shown, or with None someone who has not joined."""
    member_id, hidden = (member.id, member.blocked) if member else (None, ())
    return [
        cast(wire.ChatLine, {field: value for field, value in line.items() if field != "to"})
        for line in lines
        if is_for(line, member_id) and line["member"] not in hidden
    ]
