"""The tables in the database, as the operator sees them."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, or_, select

from kibic.storage.schema import ENTRIES, log, tables
from kibic.tables.log import ROOM_KINDS, UNREADABLE, Entry
from kibic.tables.room import Room


class Overview(NamedTuple):
    """`room` is None if it cannot be read. `status` is newer than the room's."""

    id: str
    code: str
    status: str
    used: float
    room: Room | None


def overviews(connection: Connection, finished_too: bool) -> Iterator[Overview]:
    """Yield the tables, the most recently used first."""
    query = select(tables).order_by(tables.c.updated.desc())
    for row in connection.execute(query if finished_too else query.where(tables.c.status != "over")).all():
        newest_first = ENTRIES.where(log.c.table_id == row.id).order_by(log.c.sequence.desc()).limit(1)
        last = connection.execute(newest_first).first()
        stored = connection.execute(newest_first.where(log.c.kind.in_(ROOM_KINDS))).first()
        try:
            room = Room.from_dict(Entry(*stored).room_data) if stored else None
        except UNREADABLE:
            room = None
        yield Overview(row.id, row.code, row.status, last.at if last else row.updated, room)


def table_named(connection: Connection, id_or_code: str) -> str | None:
    """Return the id of the table that has this id or short code."""
    query = select(tables.c.id).where(or_(tables.c.id == id_or_code, tables.c.code == id_or_code))
    table_id: str | None = connection.scalar(query)
    return table_id
