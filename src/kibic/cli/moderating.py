"""What the operator's commands share. They work beside running servers, which follow within seconds."""

import unicodedata
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from kibic.cli.database import default_database
from kibic.cli.failing import fail

if TYPE_CHECKING:
    from sqlalchemy import Connection


@contextmanager
def transaction(db: str | None, write: bool = False) -> Iterator["Connection"]:
    """Give a transaction on an existing database of today's format. A failure ends the command."""
    from kibic.storage.database import Database, Unusable
    from kibic.storage.versions import require_current

    try:
        with closing(Database(db or default_database())) as database:
            if not database.shared and not Path(str(database)).is_file():
                fail(f"There is no database at {database}. Name the server's with --db.")
            with database.explaining(), database.transaction(write) as connection:
                require_current(connection)
                yield connection
    except Unusable as error:
        fail(str(error))


def quoted(text: str) -> str:
    """Return a user's text between quotes, with whatever could steer a terminal or end the quote escaped."""
    return '"' + "".join(map(_escaped, text)) + '"'


def named(name: str) -> str:
    """Return a player's name as `quoted` does. Quick play asks for none, so many have none."""
    return quoted(name) if name else "(no name)"


def _escaped(character: str) -> str:
    if character in '"\\':
        return "\\" + character
    is_unsafe = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return ascii(character)[1:-1] if is_unsafe else character


def typed_id(text: str) -> str:
    """Return an id or code as it is stored, whatever its case and spacing."""
    return "".join(character for character in text.lower() if character.isascii() and character.isalnum())


def when(seconds: float) -> str:
    """Return a moment in this machine's time zone, to the minute."""
    return datetime.fromtimestamp(seconds).astimezone().strftime("%Y-%m-%d %H:%M")
