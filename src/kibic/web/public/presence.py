"""Telling the database which public tables have somebody at them, so that every node can offer them."""

from contextlib import suppress
from functools import partial

from kibic.live.registry import TableRegistry
from kibic.live.store import StoreDown
from kibic.storage.database import Database
from kibic.storage.public.openings import SEEN_SECONDS, note_seen
from kibic.storage.store import CHUNK
from kibic.tables import listing


async def keep_offering(registry: TableRegistry, database: Database) -> None:
    """Until cancelled, renew the offer of this node's attended tables. With none it writes nothing."""
    while True:
        await registry.node.clock.sleep(SEEN_SECONDS / 4)
        attended = [
            table.id
            for table in registry.tables.values()
            if listing.places_offered(table.state.room)
            and listing.is_attended(table.state.room, table.audience.here())
        ]
        with suppress(StoreDown):
            for first in range(0, len(attended), CHUNK):
                await database.write(partial(note_seen, table_ids=attended[first : first + CHUNK]))
