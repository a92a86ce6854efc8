"""Deleting a player, at their own wish or because they are long gone."""

from kibic.live.registry import TableRegistry
from kibic.storage.database import Database
from kibic.storage.players import deleting
from kibic.storage.players.devices import fingerprints_of
from kibic.storage.players.visits import tables_visited
from kibic.tables import player_changes
from kibic.web.archive.forgetting import forget_at_table
from kibic.web.identities import Identities
from kibic.web.players.at_tables import finish_merges_into, rearrange_all


async def forget_player(
    database: Database, registry: TableRegistry, identities: Identities, key: str, asking: str | None = None
) -> None:
    """Take a player and their names from every table, and delete them. See `deleting.delete_player`."""
    await finish_merges_into(database, registry, key)
    devices = set(await database.read(lambda db: fingerprints_of(db, key)))
    visited = await database.read(lambda db: tables_visited(db, key))
    await rearrange_all(
        registry, visited, lambda table, room: player_changes.leave_on_devices(room, devices, table.online)
    )
    for table_id in visited:
        await forget_at_table(database, registry, table_id, key)
    # Last, so that after a failure above the player is still there to delete again.
    await identities.change(lambda db: (None, deleting.delete_player(db, key, asking)))
