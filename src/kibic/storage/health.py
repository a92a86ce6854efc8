"""Finding out whether the database takes writes."""

import asyncio

from sqlalchemy import Connection, delete, insert

from kibic.storage.database import Database
from kibic.storage.schema import log
from kibic.tables.keys import new_id

TRUSTED_SECONDS = 1.0
# More than a page, so that a full disk cannot fit it into room that it already has.
_PADDING = "." * 8192


class WriteCheck:
    """Makes a real write and takes it back, at most once a second however often it is asked."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._probe: asyncio.Task[None] | None = None
        self._began = 0.0
        self._failures = 0

    async def run(self) -> None:
        """Return if writes work. Raises `StoreDown` if not."""
        now, failures = self._database.clock.monotonic(), self._database.failures
        outdated = now - self._began > TRUSTED_SECONDS or failures != self._failures
        if self._probe is None or (self._probe.done() and outdated):
            self._began, self._failures = now, failures
            self._probe = asyncio.create_task(self._database.write(_write_and_erase))
        await asyncio.shield(self._probe)


def _write_and_erase(connection: Connection) -> None:
    name = f"health-{new_id()}"
    row = {"table_id": name, "sequence": 0, "kind": "health", "data": _PADDING, "at": 0.0}
    connection.execute(insert(log), row)
    connection.execute(delete(log).where(log.c.table_id == name))
