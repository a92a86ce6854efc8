"""`kibic restore`."""

from pathlib import Path
from typing import Annotated

import typer

from kibic.cli.database import DatabaseOption, copy, default_database


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `kibic backup`.", dir_okay=False)],
    db: DatabaseOption = None,
) -> None:
    """Fill a new, empty database from a backup. Never overwrites one."""
    print(f"Restored {copy(str(file), db or default_database(), restoring=True)} rows from {file}.")
