"""Bringing a change to a player to the tables that know them."""

from collections.abc import Callable, Iterable
from functools import partial

from kibic.live.registry import TableRegistry
from kibic.live.table import Table
from kibic.storage.database import Database
from kibic.storage.players import merging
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
