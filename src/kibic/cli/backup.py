"""`kibic backup`."""

from pathlib import Path
from typing import Annotated

import typer

from kibic.cli.database import DatabaseOption, copy, default_database
from kibic.cli.failing import fail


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


def _remove(database: Path) -> None:
    for suffix in ("", "-journal", "-wal", "-shm"):
        Path(f"{database}{suffix}").unlink(missing_ok=True)
