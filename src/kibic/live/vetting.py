"""Holding a table to the blocks and bans in the store, whatever it is that seats people."""

from collections.abc import Set

from kibic.live.store import Store
from kibic.tables import blocking
from kibic.tables.room import Room


async def vet(store: Store, old: Room, new: Room, online: Set[str]) -> Room:
    """Return `blocking.vetted` for a change of the room. Most changes need no look at the store."""
    if not blocking.brings_together(old, new):
        return new
    return blocking.vetted(old, new, await store.barriers_among(blocking.players_of(new)), online)
