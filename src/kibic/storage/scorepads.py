"""The server's copies of score pads: one for each browser, kept for a while after its last change."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from kibic.storage.database import now_in
from kibic.storage.schema import scorepads
from kibic.tables.keys import is_id, new_id

PAD_DAYS = 180


class StoredPad(NamedTuple):
    """A pad as JSON, and the id in the link to it."""

    id: str
    pad: str


def pad_of(connection: Connection, browser: str) -> StoredPad | None:
    """Return the browser's pad, unless it has none or that has expired."""
    return _find(connection, scorepads.c.browser == browser)


def pad_with_id(connection: Connection, pad_id: str) -> StoredPad | None:
    """Return the pad that a link names, unless it was deleted or has expired."""
    return _find(connection, scorepads.c.id == pad_id) if is_id(pad_id) else None


def store_pad(connection: Connection, browser: str, pad: str) -> str:
    """Replace the browser's pad and return its id, which stays the same."""
    now = now_in(connection)
    own = scorepads.c.browser == browser
    if connection.execute(update(scorepads).where(own).values(pad=pad, updated=now)).rowcount == 0:
        connection.execute(
            insert(scorepads), {"id": new_id(), "browser": browser, "pad": pad, "updated": now}
        )
    return str(connection.scalar(select(scorepads.c.id).where(own)))


def delete_pad(connection: Connection, browser: str) -> None:
    """Delete the browser's pad, so that the link to it stops working."""
    connection.execute(delete(scorepads).where(scorepads.c.browser == browser))


def drop_pads_before(connection: Connection, cutoff: float) -> None:
    """Delete the pads that were last stored before `cutoff`."""
    connection.execute(delete(scorepads).where(scorepads.c.updated < cutoff))


def _find(connection: Connection, which: ColumnElement[bool]) -> StoredPad | None:
    row = connection.execute(
        select(scorepads.c.id, scorepads.c.pad).where(which, ~_expired(connection))
    ).first()
    return None if row is None else StoredPad(*row)


def _expired(connection: Connection) -> ColumnElement[bool]:
    return scorepads.c.updated < now_in(connection) - PAD_DAYS * 86400
