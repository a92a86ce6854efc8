"""What the commands that take `--db` share."""

from pathlib import Path
from typing import Annotated

from typer import Option

from kibic.cli.failing import fail

DatabaseOption = Annotated[
    str | None,
    Option(
        envvar="KIBIC_DB", help="sqlite:///PATH or postgresql://…", show_default="a file in your data folder"
    ),
]


def default_database() -> str:
    """The SQLite file in the user's data folder."""
    import platformdirs

    return str(platformdirs.user_data_path("kibic", appauthor=False) / "kibic.db")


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
