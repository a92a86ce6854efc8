"""Opening a database, and running transactions off the event loop."""

import asyncio
import logging
import os
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, SQLAlchemyError

from kibic.live.clock import Clock
from kibic.live.store import Conflict, StoreDown
from kibic.storage import sqlite_files
from kibic.storage.versions import WrongContents, check_version, migrate

logger = logging.getLogger("kibic")

Result = TypeVar("Result")

THREADS = 4
LOCK_WAIT_SECONDS = 2
# A connection that went silent must fail in seconds, not in the quarter of an hour that TCP would take.
POSTGRES_TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 15_000,
}


class Unusable(Exception):
    """A database that cannot be used. The message is one line that says what to do."""


class Database:
    """An SQLite or PostgreSQL database. `shared` is true for PostgreSQL, which other nodes may write."""

    def __init__(self, location: str, is_backup: bool = False) -> None:
        """`location` is `sqlite:///PATH`, a bare path or `postgresql://…`. Nothing is touched yet.

        A backup is a file that is only read, so its folder may be read-only.
        """
        self.url = _parse(location)
        self.shared = self.url.get_backend_name() == "postgresql"
        self.is_backup = is_backup and not self.shared
        self.engine = _postgres_engine(self.url) if self.shared else _sqlite_engine(self.url, is_backup)
        self.clock = Clock()
        self.failures = 0
        self._lock = ExitStack()
        self._threads = ThreadPoolExecutor(THREADS, "kibic-database")
        self._complained = 0.0

    def __str__(self) -> str:
        url = self.url
        return f"postgresql://{url.host or ''}/{url.database or ''}" if self.shared else str(url.database)

    @classmethod
    def open(cls, location: str, alone: bool = False) -> Self:
        """Create or upgrade the database, and make sure that it can be written. Raises `Unusable`.

        A server opens it `alone`: see `lock`.
        """
        database = cls(location)
        if alone:
            database.lock()
        with database.explaining():
            if not database.shared:
                database.prepare_file()
            with database.transaction(write=True) as connection:
                migrate(connection)
                connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
        return database

    def lock(self) -> None:
        """Until `close`, be the only server of an SQLite file. Raises `Unusable` if there is another."""
        if not self.shared:
            with self.explaining():
                self._lock.enter_context(sqlite_files.sole_use(Path(str(self))))

    def create_file(self) -> None:
        """Create the SQLite file if it is missing."""
        path = Path(str(self))
        sqlite_files.check_no_stranded_log(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))  # It holds the seeds of running games.

    def prepare_file(self) -> None:
        """Create the SQLite file if it is missing, check that it is ours, and turn its write-ahead log on."""
        self.create_file()
        with self.transaction() as connection:
            check_version(connection)
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn any failure into one line for whoever typed the command."""
        advice = "Check that it is running" if self.shared else "Check the path, its permissions and the disk"
        what, advice = f"the database {self}", f"{advice}, or choose another with --db"
        if self.is_backup:
            what, advice = f"the backup {self}", "Check the file, or restore another backup"
        try:
            yield
        except WrongContents as error:
            raise Unusable(f"Cannot use {what}: {error}") from None
        except (OSError, SQLAlchemyError) as error:
            raise Unusable(f"Cannot use {what}: {cause_of(error)}. {advice}.") from None

    @contextmanager
    def transaction(self, write: bool = False) -> Iterator[Connection]:
        """Give a connection in a transaction, committed at the end of the block. This blocks the thread."""
        with self.engine.begin() as connection:
            connection.info["clock"] = self.clock
            if not self.shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            yield connection

    async def read(self, work: Callable[[Connection], Result]) -> Result:
        """Run `work` in a transaction on another thread. Raises `StoreDown`."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self.run, work, False)

    async def write(self, work: Callable[[Connection], Result]) -> Result:
        """The same, committed on return. Raises `Conflict` if a unique key is taken."""
        return await asyncio.get_running_loop().run_in_executor(self._threads, self.run, work, True)

    def run(self, work: Callable[[Connection], Result], write: bool, retry: bool = True) -> Result:
        """Do what `read` and `write` do, on the calling thread."""
        committing = False
        try:
            with self.transaction(write) as connection:
                result = work(connection)
                committing = True
            return result
        except IntegrityError:
            raise Conflict from None
        except SQLAlchemyError as error:
            # Pooled connections are dead after a database restart. Before the commit, trying again is safe.
            if retry and not committing and isinstance(error, DBAPIError) and error.connection_invalidated:
                return self.run(work, write, retry=False)
            raise self.failure(error) from None

    def failure(self, error: Exception) -> StoreDown:
        """Log a failure, at most once in five seconds, and return the error to raise."""
        self.failures += 1
        if time.monotonic() - self._complained > 5:
            self._complained = time.monotonic()
            logger.error("The database failed: %s", cause_of(error))
        return StoreDown()

    def close(self) -> None:
        """Wait for running work, and close the connections."""
        self._threads.shutdown()
        self.engine.dispose()
        self._lock.close()


def now_in(connection: Connection) -> float:
    """Return the time, within a `Database`'s transaction, on that database's clock."""
    clock: Clock = connection.info["clock"]
    return clock.now()


def cause_of(error: Exception) -> str:
    """The driver's first line: the rest can quote the row, and with it a seed."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    text = cause.strerror if isinstance(cause, OSError) and cause.strerror else str(cause)
    return text.partition("\n")[0].strip().rstrip(".") or type(cause).__name__


def _parse(location: str) -> URL:
    try:
        url = make_url(location) if "://" in location else URL.create("sqlite", database=location)
    except (ArgumentError, ValueError):
        url = URL.create("unreadable")
    if url.get_backend_name() in ("postgresql", "postgres"):
        if find_spec("psycopg") is None:
            raise Unusable(
                "PostgreSQL needs the extra `postgres`: in Kibic's folder, pip install '.[postgres]'"
            )
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return URL.create("sqlite", database=os.path.expanduser(url.database))
    raise Unusable("The database must be given as sqlite:///PATH or postgresql://USER@HOST/NAME.")


def _postgres_engine(url: URL) -> Engine:
    timeouts = {name: value for name, value in POSTGRES_TIMEOUTS.items() if name not in url.query}
    engine = create_engine(url, hide_parameters=True, pool_size=THREADS + 1, connect_args=timeouts)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A node that freezes in mid-write must not keep the others waiting for its rows.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()

    return engine


def _sqlite_engine(url: URL, is_backup: bool) -> Engine:
    path = Path(str(url.database))
    if is_backup and not sqlite_files.beside(path, "-wal").exists():
        # The first release left backups in WAL mode, which SQLite reads by making files beside them.
        url = url.set(database=path.resolve().as_uri(), query={"uri": "true", "immutable": "1"})
    # With isolation_level None the driver leaves BEGIN to us, which makes migrations atomic too.
    arguments = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None}
    engine = create_engine(url, hide_parameters=True, pool_size=THREADS + 1, connect_args=arguments)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS a plain sync stops at the drive's cache.

    return engine
