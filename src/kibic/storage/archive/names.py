"""Erasing names from a table's log: the one case in which stored entries are rewritten."""

from collections.abc import Iterator, Set
from contextlib import suppress

from sqlalchemy import Connection, or_, update

from kibic.storage.schema import ENTRIES, log
from kibic.tables import forgetting
from kibic.tables.log import ROOM_KINDS, UNREADABLE, Entry


def members_of(connection: Connection, table_id: str, browser: str) -> set[str]:
    """Return the ids of all the members that a browser has been at a table."""
    members: set[str] = set()
    for entry in _mentioning(connection, table_id, ROOM_KINDS, {browser}):
        with suppress(*UNREADABLE):
            members |= forgetting.members_with(entry, browser)
    return members


def erase_names(connection: Connection, table_id: str, members: Set[str]) -> None:
    """Take these members' names, browsers and chat lines out of a table's log."""
    for entry in _mentioning(connection, table_id, (*ROOM_KINDS, "chat"), members):
        try:
            kind, data = forgetting.erased(entry, members)[1:3]
        except UNREADABLE:
            kind, data = entry.kind, ""  # As damaged as before, but without the name.
        this = log.c.table_id == table_id, log.c.sequence == entry.sequence
        connection.execute(update(log).where(*this).values(kind=kind, data=data))


def _mentioning(
    connection: Connection, table_id: str, kinds: tuple[str, ...], words: Set[str]
) -> Iterator[Entry]:
    query = ENTRIES.where(
        log.c.table_id == table_id, log.c.kind.in_(kinds), or_(*map(log.c.data.contains, words))
    ).order_by(log.c.sequence)
    # Locked, so that two people who erase their names at once do not write each other's back.
    return (Entry(*row) for row in connection.execute(query.with_for_update()).all())
