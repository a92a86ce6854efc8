"""The store that live tables use, and the look-ups that find a table."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Connection, bindparam, delete, exists, func, select, update

from kibic.live.store import Listener, Write
from kibic.storage.database import Database
from kibic.storage.journal import Journal
from kibic.storage.notices import Notices
from kibic.storage.players.schema import visits
from kibic.storage.public.schema import bookings, openings
from kibic.storage.safety.barriers import barriers_among
from kibic.storage.schema import ENTRIES, log, sitters, tables, wakeups
from kibic.tables.blocking import Barriers
from kibic.tables.log import Entry
from kibic.tables.timing import DAY_SECONDS

# Only tables in recent use answer to their code, which keeps a guessed code from finding anything.
CODE_SECONDS = DAY_SECONDS
CHUNK = 500
EXPIRY_CHUNK = 20

_OF_TABLE = ENTRIES.where(log.c.table_id == bindparam("table")).order_by(log.c.sequence)
_BASE = select(tables.c.base).where(tables.c.id == bindparam("table")).scalar_subquery()
_FROM_BASE = _OF_TABLE.where(log.c.sequence >= _BASE)
_SINCE = _OF_TABLE.where(log.c.sequence >= bindparam("since"))
_CLOCK_RUNS = exists().where(
    wakeups.c.table_id == tables.c.id, wakeups.c.reason == "move", wakeups.c.due.is_not(None)
)
_HEAD = select(func.max(log.c.sequence)).where(log.c.table_id == tables.c.id).scalar_subquery()


class SqlStore:
    """The `kibic.live.store.Store` of a `Database`. The methods that they share are described there."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.shared = database.shared
        self._notices = Notices(database) if database.shared else None
        self.journal = Journal(database, self._notices)

    async def append(self, write: Write) -> None:
        await self.journal.append(write)

    async def entries(self, table: str, since: int | None = None) -> list[Entry]:
        query = _FROM_BASE if since is None else _SINCE
        rows = await self.database.read(lambda db: db.execute(query, {"table": table, "since": since}).all())
        return [Entry(*row) for row in rows]

    async def heads(self, table_ids: Sequence[str]) -> dict[str, int]:
        def read(connection: Connection) -> dict[str, int]:
            heads: dict[str, int] = {}
            for first in range(0, len(table_ids), CHUNK):
                query = select(tables.c.id, _HEAD).where(tables.c.id.in_(table_ids[first : first + CHUNK]))
                heads.update((row[0], row[1]) for row in connection.execute(query))
            return heads

        return await self.database.read(read)

    async def erase(self, table: str) -> None:
        await self.database.write(lambda connection: erase_tables(connection, [table]))

    def announce(self, notice: list[Any]) -> None:
        if self._notices is not None:
            self._notices.announce(notice)

    def announce_with(self, connection: Connection, notices: Sequence[list[Any]]) -> None:
        """Send the other nodes these notices if, and when, this transaction commits."""
        if self._notices is not None:
            self._notices.send(connection, notices)

    def listen(self, *listeners: Listener) -> None:
        """Start passing other nodes' notices to the listeners. On SQLite there are none."""
        if self._notices is not None:
            self._notices.listen(listeners)

    async def table_with_code(self, code: str) -> str | None:
        """Return the id of the table with this short code, if it was used in the last day."""
        query = select(tables.c.id).where(
            tables.c.code == code, tables.c.updated > self.database.clock.now() - CODE_SECONDS
        )
        found: str | None = await self.database.read(lambda db: db.scalar(query))
        return found

    async def renew_code(self, table_id: str) -> None:
        """Make a table's short code work again however long the table has stood, for when it is shown."""
        now = self.database.clock.now()
        stale = (tables.c.id == table_id, tables.c.updated < now - CODE_SECONDS / 2)
        if await self.database.read(lambda db: db.scalar(select(tables.c.id).where(*stale))):
            await self.database.write(lambda db: db.execute(update(tables).where(*stale), {"updated": now}))

    async def unfinished_tables(self, browser: str, limit: int) -> list[str]:
        """Return the ids of the unfinished tables at which the browser has a seat.

        Those with a slow clock running come first, so that `limit` does not hide them, and then the latest.
        """
        query = (
            select(tables.c.id)
            .join(sitters, sitters.c.table_id == tables.c.id)
            .where(sitters.c.browser == browser)
            .order_by(_CLOCK_RUNS.desc(), tables.c.updated.desc())
            .limit(limit)
        )
        return await self.database.read(lambda db: list(db.scalars(query)))

    async def barriers_among(self, players: Collection[str]) -> Barriers:
        return await self.database.read(lambda db: barriers_among(db, players))

    async def delete_abandoned(self, untouched_since: float) -> list[str]:
        """Delete a few tables that are unused since then, and return their ids. Finished matches stay.

        Call it until it returns none: moves get in between the calls.
        """

        def clear(connection: Connection) -> list[str]:
            # The listing lags behind the moves, so the log has the last word.
            used = exists().where(log.c.table_id == tables.c.id, log.c.at >= untouched_since)
            unused = tables.c.updated < untouched_since, ~used, ~_CLOCK_RUNS
            query = select(tables.c.id).where(*unused).limit(EXPIRY_CHUNK)
            old = list(connection.scalars(query.with_for_update(skip_locked=True)))
            erase_tables(connection, old)
            return old

        return await self.database.write(clear)

    async def close(self) -> None:
        """Finish the queued writes, and stop listening. The database stays open."""
        await self.journal.close()
        if self._notices is not None:
            await self._notices.close()


def erase_tables(connection: Connection, table_ids: list[str]) -> None:
    """Delete these tables with their logs. Their finished matches stay."""
    derived = (sitters, visits, wakeups, openings, bookings)
    for column in (tables.c.id, log.c.table_id, *(table.c.table_id for table in derived)):
        connection.execute(delete(column.table).where(column.in_(table_ids)))
