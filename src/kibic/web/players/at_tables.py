"""Bringing a change to a player to the tables that know them."""

from collections.abc import Callable, Iterable
from functools import partial

from kibic.live.registry import TableRegistry
from kibic.live.table import Table
from kibic.storage.database import Database
from kibic.storage.players import deleting, merging
from kibic.storage.players.deleting import Revocation
from kibic.storage.players.merging import Merge
from kibic.storage.players.profiles import player_with_key
from kibic.storage.players.visits import move_visit, tables_visited
from kibic.tables import player_changes
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Room

Edit = Callable[[Table, Room], Room]


async def rearrange_all(registry: TableRegistry, table_ids: Iterable[str], edit: Edit) -> None:
    """Commit the room that `edit` makes at each of these tables that still exists."""
    for table_id in table_ids:
        try:
            table = await registry.open(table_id)
            await table.rearrange(partial(edit, table))
        except TableRefusal as refusal:
            if refusal.code != "no_table":
                raise


async def finish_merge(database: Database, registry: TableRegistry, merge: Merge) -> None:
    """Give the player the former one's places at tables. It can be run again after any failure."""
    former, key, device = merge
    player = await database.read(lambda db: player_with_key(db, key))
    face = player.face if player else None

    def edit(table: Table, room: Room) -> Room:
        merged = player_changes.merge(room, former, key, device, table.online)
        return room if merged == room else player_changes.restyle(merged, key, None, face)

    for table_id in await database.read(lambda db: tables_visited(db, former)):
        await rearrange_all(registry, [table_id], edit)
        await database.write(partial(move_visit, table_id=table_id, former=former, key=key))
    await database.write(lambda db: merging.finish(db, merge))


async def finish_merges_into(database: Database, registry: TableRegistry, key: str) -> None:
    """Make sure that all the player's tables know them by this key."""
    for merge in await database.read(merging.unfinished_merges):
        if merge.player == key:
            await finish_merge(database, registry, merge)


async def finish_revocation(database: Database, registry: TableRegistry, revocation: Revocation) -> None:
    """Void the player's tokens at every table. It can be run again after any failure."""
    device, key = revocation
    await finish_merges_into(database, registry, key)
    visited = await database.read(lambda db: tables_visited(db, key))
    await rearrange_all(registry, visited, lambda _, room: player_changes.revoke(room, key, device))
    await database.write(lambda db: deleting.finish(db, revocation))
