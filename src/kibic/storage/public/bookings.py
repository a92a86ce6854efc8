"""Where each seeker was sent, so that two requests of one player, on any nodes, end at one table.

A booking is made, the player sits down, and then it is confirmed. It is replaced only if it has not
changed since the player was seen to have no place there.
"""

from collections.abc import Set
from typing import NamedTuple
from zlib import crc32

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from kibic.live.store import Conflict, first_write
from kibic.storage.database import now_in
from kibic.storage.public.openings import best_table
from kibic.storage.public.schema import bookings
from kibic.storage.writes import store_writes
from kibic.tables.room import Room

# The first half of the advisory lock of each queue.
QUEUE_LOCKS = 0x6B71


class Seeker(NamedTuple):
    """A player's key, and the queue in which they look for a table."""

    player: str
    queue: str


class Booking(NamedTuple):
    """`confirmed` says that the player did get a place at the table, though they may have left since."""

    table: str
    confirmed: bool
    version: int


def booking_of(connection: Connection, seeker: Seeker) -> Booking | None:
    """Return the seeker's latest booking."""
    query = select(bookings.c.table_id, bookings.c.confirmed, bookings.c.version).where(_is(seeker))
    row = connection.execute(query).first()
    return Booking(*row) if row else None


def book(
    connection: Connection, seeker: Seeker, old: Booking | None, passed: Set[str], unstarted: bool, room: Room
) -> tuple[str, bool]:
    """Book the best table, or else a new one with this empty `room`. Return its id, and whether it is new.

    Raises `Conflict` if the seeker's booking is no longer `old`.
    """
    if connection.dialect.name == "postgresql":
        # Else two seekers on two nodes could each open a table, and never meet. SQLite has one writer.
        lock = func.pg_advisory_xact_lock(QUEUE_LOCKS, crc32(seeker.queue.encode()) >> 1)
        connection.execute(select(lock))
    if old is not None:
        unchanged = (bookings.c.table_id == old.table, bookings.c.version == old.version)
        if connection.execute(delete(bookings).where(_is(seeker), *unchanged)).rowcount == 0:
            raise Conflict
    table = found = best_table(connection, seeker.queue, seeker.player, passed, unstarted)
    if table is None:
        write = first_write(room, now_in(connection))
        store_writes(connection, [write])
        table = write.table
    booking = {"table_id": table, "confirmed": False, "version": old.version + 1 if old else 0}
    connection.execute(insert(bookings), seeker._asdict() | booking)
    return table, found is None


def confirm(connection: Connection, seeker: Seeker, table: str) -> bool:
    """Note that the seeker has a place at the table. False if they have been booked elsewhere meanwhile."""
    statement = update(bookings).where(_is(seeker), bookings.c.table_id == table)
    return connection.execute(statement.values(confirmed=True, version=bookings.c.version + 1)).rowcount > 0


def _is(seeker: Seeker) -> ColumnElement[bool]:
    return (bookings.c.player == seeker.player) & (bookings.c.queue == seeker.queue)
