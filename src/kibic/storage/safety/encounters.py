"""Whom a player has met, and what those people were called and said, from the server's own records."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Select, select, union_all

from kibic.storage.players.schema import players
from kibic.storage.safety.reports import Evidence
from kibic.storage.schema import ENTRIES, former_players, log, match_seats, matches
from kibic.tables import chat
from kibic.tables.log import ROOM_KINDS, Entry

# How far back a table's log is searched, in entries of the kind sought.
ROOMS_SEARCHED = 200
LINES_SEARCHED = 500
NAMES_COPIED = 5
LINES_COPIED = 6
RECENT_MATCHES = 20


class Visitor(NamedTuple):
    """Someone who is or was a member of a table. `names` has their latest first."""

    key: str | None
    names: tuple[str, ...]


class Opponent(NamedTuple):
    """Someone who sat in one of a player's matches under this `name`. `key` is secret."""

    key: str
    id: str
    name: str
    at: float


def visitor_at(connection: Connection, table_id: str, member_id: str) -> Visitor | None:
    """Return the member with this id, even if they have left the table. None if there was none."""
    mentioning = _latest(table_id, ROOM_KINDS, ROOMS_SEARCHED)
    mentioning = mentioning.where(log.c.data.contains(member_id, autoescape=True))
    states = [
        member
        for entry in _entries(connection, mentioning)
        for member in entry.room_data["members"]
        if member["id"] == member_id
    ]
    if not states:
        return None
    return Visitor(states[0]["browser"], tuple(dict.fromkeys(member["name"] for member in states)))


def evidence_at(
    connection: Connection,
    table_id: str,
    member_id: str,
    accused: Visitor,
    text: str | None,
    reader: str | None,
) -> Evidence | None:
    """Copy a member's names, and their line that reads `text` if one is given. None if there is no such line.

    Only lines that the member `reader` could see are found.
    """
    said = _entries(connection, _latest(table_id, ("chat",), LINES_SEARCHED))
    lines = [line for line in (orjson.loads(entry.data) for entry in said) if chat.is_for(line, reader)]
    name = accused.names[0]
    if text is not None:
        own = (n for n, line in enumerate(lines) if line["member"] == member_id and line.get("text") == text)
        if (place := next(own, None)) is None:
            return None
        name, lines = lines[place]["name"], lines[place + 1 :]
    before = tuple(
        (line["name"], line.get("text") or f"({line['reaction']})") for line in lines[:LINES_COPIED]
    )
    others = tuple(other for other in accused.names if other and other != name)
    return Evidence(name, text, others[:NAMES_COPIED], before[::-1])


def recent_opponents(connection: Connection, player: str) -> list[Opponent]:
    """Return the people in the player's last `RECENT_MATCHES`, the latest first. Those who left count too."""
    finished = (
        select(match_seats.c.match_id, matches.c.finished.label("at"))
        .join(matches, matches.c.id == match_seats.c.match_id)
        .where(match_seats.c.browser == player)
    )
    left = select(former_players.c.match_id, former_players.c.at).where(former_players.c.browser == player)
    own = union_all(finished, left).subquery()
    latest = connection.execute(select(own).order_by(own.c.at.desc()).limit(RECENT_MATCHES))
    times = {row.match_id: row.at for row in latest}
    met = [
        Opponent(row.key, row.id, row.name or "", times[row.match_id])
        for seats in (match_seats, former_players)
        for row in connection.execute(
            select(players.c.key, players.c.id, seats.c.name, seats.c.match_id)
            .join(players, players.c.key == seats.c.browser)
            .where(seats.c.match_id.in_(times), seats.c.browser != player)
        )
    ]
    by_key = {opponent.key: opponent for opponent in sorted(met, key=lambda opponent: opponent.at)}
    return sorted(by_key.values(), key=lambda opponent: -opponent.at)


def _latest(table_id: str, kinds: tuple[str, ...], limit: int) -> Select[Any]:
    return (
        ENTRIES.where(log.c.table_id == table_id, log.c.kind.in_(kinds), log.c.data != "")
        .order_by(log.c.sequence.desc())
        .limit(limit)
    )


def _entries(connection: Connection, query: Select[Any]) -> Iterator[Entry]:
    return map(Entry._make, connection.execute(query))
