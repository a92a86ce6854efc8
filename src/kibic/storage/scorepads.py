"""The server's copies of score pads: one in use for each player, kept for a while after its last change."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from kibic.storage.database import now_in
from kibic.storage.players.schema import spare_pads
from kibic.storage.schema import scorepads
from kibic.tables.keys import fingerprint, is_id, new_id
from kibic.tables.timing import DAY_SECONDS

PAD_DAYS = 180


class StoredPad(NamedTuple):
    """A pad as JSON, and the id in the link to it."""

    id: str
    pad: str

    @property
    def revision(self) -> str:
        """Changes whenever the pad does."""
        return fingerprint(self.pad)[:16]


def pad_of(connection: Connection, browser: str) -> StoredPad | None:
    """Return the browser's pad, unless it has none or that has expired."""
    return _find(connection, scorepads.c.browser == browser)


def pad_with_id(connection: Connection, pad_id: str) -> StoredPad | None:
    """Return the pad that a link names, unless it was deleted or has expired."""
    if not is_id(pad_id):
        return None
    spare = connection.scalar(select(spare_pads.c.pad).where(spare_pads.c.id == pad_id))
    return StoredPad(pad_id, spare) if spare else _find(connection, scorepads.c.id == pad_id)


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
    for pads in (scorepads, spare_pads):
        connection.execute(delete(pads).where(pads.c.updated < cutoff))


def _find(connection: Connection, which: ColumnElement[bool]) -> StoredPad | None:
    row = connection.execute(
        select(scorepads.c.id, scorepads.c.pad).where(which, ~_expired(connection))
    ).first()
    return None if row is None else StoredPad(*row)


def _expired(connection: Connection) -> ColumnElement[bool]:
    return scorepads.c.updated < now_in(connection) - PAD_DAYS * DAY_SECONDS
