"""The statements that store a batch of log entries and all that is derived from them."""

from collections.abc import Sequence
from functools import cache

import orjson
from sqlalchemy import Connection, delete, insert, update

from kibic.live.store import Conflict, Outcome, Write
from kibic.storage.schema import match_seats, matches, sitters, tables
from kibic.tables.room import Room


def store_writes(connection: Connection, writes: Sequence[Write]) -> None:
    """Insert the entries, refresh their tables' listings and archive the matches that they end."""
    values = tuple(value for write in writes for value in (write.table, *write.entry))
    connection.exec_driver_sql(_insert_entries(len(writes), connection.dialect.paramstyle), values)
    for write in writes:
        if write.room is not None:
            _list_table(connection, write, write.room)
            if write.outcome is not None:
                _archive_match(connection, write, write.room, write.outcome)


@cache
def _insert_entries(count: int, paramstyle: str) -> str:
    # One statement for all rows: executemany would give up and retake the interpreter lock for each.
    row = "(?, ?, ?, ?, ?)" if paramstyle == "qmark" else "(%s, %s, %s, %s, %s)"
    return "INSERT INTO log (table_id, sequence, kind, data, at) VALUES " + ", ".join([row] * count)


def _list_table(connection: Connection, write: Write, room: Room) -> None:
    entry = write.entry
    listing = {"status": room.status, "updated": entry.at}
    if entry.kind == "match" or entry.sequence == 0:
        listing["base"] = entry.sequence
    if entry.sequence == 0:
        connection.execute(insert(tables), {"id": write.table, "code": room.code, **listing})
    elif connection.execute(update(tables).where(tables.c.id == write.table), listing).rowcount == 0:
        raise Conflict
    if entry.kind in ("room", "match") or write.outcome is not None:
        connection.execute(delete(sitters).where(sitters.c.table_id == write.table))
        rows = [{"table_id": write.table, "browser": m.browser} for m in room.seated() if m.browser]
        if rows and room.status != "over":
            connection.execute(insert(sitters), rows)


def _archive_match(connection: Connection, write: Write, room: Room, outcome: Outcome) -> None:
    match = room.match
    assert match is not None
    connection.execute(
        insert(matches),
        {
            "id": match.id,
            "table_id": write.table,
            "game": room.game,
            "players": len(room.seats),
            "rules": orjson.dumps(room.rules).decode(),
            "seed": match.seed,
            "start": orjson.dumps(match.start).decode() if match.start else None,
            "moves": "\n".join(outcome.moves),
            "started": match.started,
            "finished": write.entry.at,
        },
    )
    rows = []
    for number, seat in enumerate(room.seats):
        member = room.member(seat.member)
        rows.append(
            {
                "match_id": match.id,
                "seat": number,
                "chair": seat.chair,
                "kind": "bot" if member is None else "program" if member.program else "person",
                "name": member.name if member else None,
                "level": seat.level,
                "browser": member.browser if member else None,
                "won": number in outcome.winners,
            }
        )
    connection.execute(insert(match_seats), rows)
