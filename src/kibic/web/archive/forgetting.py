"""Deleting a browser's games, and its name from the tables at which they were played."""

from collections.abc import Container

from kibic.live.registry import TableRegistry
from kibic.storage.archive import history, names
from kibic.storage.database import Database
from kibic.tables.forgetting import forget_chat, forget_removed
from kibic.tables.keys import Caller
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Room


async def forget(database: Database, registry: TableRegistry, browser: str, match_id: str | None) -> int:
    """Delete one of the browser's games or uploads, or all, and return how many."""
    played = await database.read(lambda db: history.tables_played_at(db, browser, match_id))
    for table_id in set(played.values()):
        state = await registry.peek(table_id)
        if state is None or not _still_plays(state.room, browser, played):
            await forget_at_table(database, registry, table_id, browser)
    # Last, so that after a failure above the games are still there to delete again.
    return await database.write(lambda db: history.forget(db, browser, match_id))


def _still_plays(room: Room, browser: str, deleted: Container[str]) -> bool:
    """Whether the browser has a seat in a match that is not being deleted."""
    if room.seat_of(room.recognise(Caller(browser=browser))) is None:
        return False
    return room.status != "over" or room.match is None or room.match.id not in deleted


async def forget_at_table(database: Database, registry: TableRegistry, table_id: str, browser: str) -> None:
    """Leave a table, and erase the browser's names and chat lines from its log."""
    await registry.forget_browser(table_id, browser)
    members = await database.read(lambda db: names.members_of(db, table_id, browser))
    if not members:
        return
    try:
        table = await registry.open(table_id)
        # One who moved to another device is still here under that browser.
        members -= {member.id for member in table.state.room.members}
        await table.rearrange(lambda room: forget_removed(room, members))
        await table.commit(lambda state: forget_chat(state, members))
    except TableRefusal as refusal:
        if refusal.code != "no_table":
            raise
    if members:
        await database.write(lambda db: names.erase_names(db, table_id, members))
