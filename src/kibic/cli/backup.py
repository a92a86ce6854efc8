"""`kibic backup`."""

from pathlib import Path
from typing import Annotated

import typer

from kibic.cli.serve import DatabaseOption, default_database, fail


def backup(
    file: Annotated[Path, typer.Argument(help="A new file to write.", dir_okay=False)],
    db: DatabaseOption = None,
) -> None:
    """Copy every table and game into one SQLite file. Safe while the server runs."""
    if file.exists():
        fail(f"{file} already exists. Choose a new name.")
    # Under another name until it is whole, so that a backup cut short cannot be taken for a good one.
    unfinished = file.with_name(file.name + ".unfinished")
    try:
        _remove(unfinished)
        rows = copy(db or default_database(), str(unfinished))
        unfinished.rename(file)
    except OSError as error:
        fail(f"Cannot write {file}: {error.strerror}.")
    finally:
        if unfinished.is_file():
            _remove(unfinished)
    print(f"Backed up {rows} rows to {file}.")


def copy(source: str, target: str, restoring: bool = False) -> int:
    """Copy one database, given by path or URL, into another. Returns the number of rows."""
    from contextlib import closing

    from kibic.storage.copying import copy_database
    from kibic.storage.database import Database, Unusable

    try:
        with closing(Database(source, restoring)) as original, closing(Database(target)) as duplicate:
            if not original.shared and not Path(str(original)).is_file():
                fail(f"There is no database at {original}.")
            if restoring:
                duplicate.lock()
            return copy_database(original, duplicate)
    except Unusable as error:
        fail(str(error))


def _remove(database: Path) -> None:
    for suffix in ("", "-journal", "-wal", "-shm"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
