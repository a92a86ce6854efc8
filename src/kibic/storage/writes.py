"""The statements that store a batch of log entries and all that is derived from them."""

from collections.abc import Sequence
from functools import cache

from sqlalchemy import Connection, Insert, bindparam, delete, insert, update

from kibic.live.store import Conflict, Write
from kibic.storage.archive.recording import record_departures, record_match
from kibic.storage.daily.recording import record_try
from kibic.storage.players.schema import visits
from kibic.storage.public.openings import record_opening
from kibic.storage.ratings.recording import record_ratings
from kibic.storage.schema import sitters, tables
from kibic.storage.upserts import upsert_in
from kibic.storage.wakeups import store_wakeups
from kibic.tables.log import ROOM_KINDS
from kibic.tables.room import Room

# Building a statement costs more than running it.
_ADD_TABLE = insert(tables)
_RELIST = update(tables).where(tables.c.id == bindparam("table"))
_UNSEAT = delete(sitters).where(sitters.c.table_id == bindparam("table"))
_SEAT = insert(sitters)


def store_writes(connection: Connection, writes: Sequence[Write]) -> None:
    """Insert the entries, refresh their tables' listings and archive their matches and departures."""
    values = tuple(value for write in writes for value in (write.table, *write.entry))
    connection.exec_driver_sql(_insert_entries(len(writes), connection.dialect.paramstyle), values)
    for write in writes:
        if write.wakeups:
            store_wakeups(connection, write)
        if write.room is not None:
            _list_table(connection, write, write.room)
            if write.room.daily is not None:
                record_try(connection, write, write.room)
            if write.departures:
                record_departures(connection, write, write.room)
            if write.outcome is not None:
                record_match(connection, write, write.room, write.outcome)
    record_ratings(connection, writes)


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
        connection.execute(_ADD_TABLE, {"id": write.table, "code": room.code, **listing})
    elif connection.execute(_RELIST, {"table": write.table, **listing}).rowcount == 0:
        raise Conflict
    if entry.kind in ROOM_KINDS or write.outcome is not None:
        record_opening(connection, write, room)
        connection.execute(_UNSEAT, {"table": write.table})
        # Someone whose seat was lent must still find the table, to ask for it back.
        players = [*room.seated(), *(m for m in room.members if m.lost_chair is not None)]
        rows = [{"table_id": write.table, "browser": m.browser} for m in players if m.browser]
        if rows and room.status != "over":
            connection.execute(_SEAT, rows)
    if entry.kind in ROOM_KINDS:
        rows = [{"table_id": write.table, "player": m.browser} for m in room.members if m.browser]
        if rows:
            connection.execute(_add_visits(connection.dialect.name), rows)


@cache
def _add_visits(dialect: str) -> Insert:
    return upsert_in(dialect, visits).on_conflict_do_nothing()
