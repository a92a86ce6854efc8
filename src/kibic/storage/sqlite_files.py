"""The files beside an SQLite database: its write-ahead log, and the lock that admits one server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from kibic.storage.versions import WrongContents


def beside(database: Path, suffix: str) -> Path:
    """Return the database's companion file, such as `-wal`. SQLite puts those beside a link's target."""
    return Path(f"{database.resolve()}{suffix}")


def has_bytes(file: Path) -> bool:
    """Whether the file exists and is not empty."""
    return file.is_file() and file.stat().st_size > 0


def check_no_stranded_log(database: Path) -> None:
    """Raise `WrongContents` if a log was left without its database. A new database would destroy it."""
    log = beside(database, "-wal")
    if has_bytes(log) and not has_bytes(database):
        raise WrongContents(
            f"{log} holds the newest moves of the database that was there. Move it beside that database, "
            'under the same name with "-wal" added, or delete it.'
        )


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """Keep other servers and restores off the database. The system lifts the lock when its process dies."""
    database.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(beside(database, ".lock"), mode=0o600).acquire(blocking=False)
    except Timeout:
        raise WrongContents(
            "another Kibic server is using it. Stop that one, or choose another database with --db."
        ) from None
    with held:
        yield
