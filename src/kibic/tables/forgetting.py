"""Taking former members' names and chat lines out of a table. `members` are their ids."""

from collections.abc import Set
from dataclasses import replace

import orjson

from kibic.tables.log import Entry
from kibic.tables.room import Room
from kibic.tables.state import Change, TableState


def forget_chat(state: TableState, members: Set[str]) -> Change | None:
    """Return the change that makes every node drop these members' lines from the recent chat."""
    if any(line["member"] in members for line in state.chat):
        return Change("forget", " ".join(sorted(members)))
    return None


def forget_removed(room: Room, members: Set[str]) -> Room:
    """Return the room with no names beside these members' removals, which still hold."""
    return replace(room, removed=tuple(replace(r, name="") if r.id in members else r for r in room.removed))


def members_with(entry: Entry, browser: str) -> set[str]:
    """Return the ids of the members that a `room` or `match` entry has for this browser."""
    return {one["id"] for one in entry.room_data["members"] if one["browser"] == browser}


def erased(entry: Entry, members: Set[str]) -> Entry:
    """Return a `chat`, `room` or `match` entry without these members' lines, names and browsers."""
    data = orjson.loads(entry.data)
    if entry.kind == "chat":
        return entry._replace(kind="forget", data="") if data["member"] in members else entry
    if entry.kind == "match":
        data["chat"] = [line for line in data["chat"] if line["member"] not in members]
    room = data["room"] if entry.kind == "match" else data
    for member in room["members"]:
        if member["id"] in members:
            member.update(name="", browser=None, device=None, face=None)
    for removal in room.get("removed", ()):
        if removal["id"] in members:
            removal.update(name="")
    return entry._replace(data=orjson.dumps(data).decode())
