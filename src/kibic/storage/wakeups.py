"""The stored times at which a table needs the server, and how one node among many takes each on."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from kibic.live.store import Write
from kibic.storage.schema import wakeups
from kibic.tables.wakeups import Reason


class StoredWakeup(NamedTuple):
    """A row of `wakeups`. `sequence` is that of the log entry that set it."""

    table_id: str
    reason: Reason
    sequence: int
    due: float
    member: str | None
    attempts: int


def store_wakeups(connection: Connection, write: Write) -> None:
    """Replace the table's wake-ups with those that come with this entry."""
    reasons = [wakeup.reason for wakeup in write.wakeups]
    connection.execute(
        delete(wakeups).where(wakeups.c.table_id == write.table, wakeups.c.reason.in_(reasons))
    )
    common = {"table_id": write.table, "sequence": write.entry.sequence, "attempts": 0}
    if rows := [common | wakeup._asdict() for wakeup in write.wakeups if wakeup.due is not None]:
        connection.execute(insert(wakeups), rows)


def due_wakeups(connection: Connection, reason: Reason, now: float, limit: int) -> list[StoredWakeup]:
    """Return the wake-ups that are due, the longest overdue first."""
    columns = (wakeups.c[name] for name in StoredWakeup._fields)
    query = select(*columns).where(wakeups.c.reason == reason, wakeups.c.due <= now)
    return [StoredWakeup(*row) for row in connection.execute(query.order_by(wakeups.c.due).limit(limit))]


def claim(connection: Connection, wakeup: StoredWakeup, until: float) -> bool:
    """Put a due wake-up off until then. Of all the nodes that read it, this succeeds for one."""
    query = update(wakeups).where(*_is(wakeup), wakeups.c.due == wakeup.due).values(due=until)
    return connection.execute(query).rowcount == 1


def finish(connection: Connection, wakeup: StoredWakeup) -> bool:
    """End a wake-up for good. False if it had been ended, or replaced by a later entry's."""
    query = update(wakeups).where(*_is(wakeup), wakeups.c.due.is_not(None)).values(due=None)
    return connection.execute(query).rowcount == 1


def repeat(connection: Connection, wakeup: StoredWakeup, due: float) -> None:
    """Set a wake-up again and count the attempt, unless a later entry has replaced it."""
    connection.execute(update(wakeups).where(*_is(wakeup)).values(due=due, attempts=wakeup.attempts + 1))


def _is(wakeup: StoredWakeup) -> tuple[ColumnElement[bool], ...]:
    row = wakeups.c
    return row.table_id == wakeup.table_id, row.reason == wakeup.reason, row.sequence == wakeup.sequence
