"""What a server does now and then for players: finishing changes, and deleting those long gone."""

from contextlib import suppress
from functools import partial

from kibic.live.registry import TableRegistry
from kibic.live.store import Conflict, StoreDown
from kibic.storage.database import Database
from kibic.storage.players import expiry
from kibic.storage.players.deleting import unfinished_revocations
from kibic.storage.players.merging import unfinished_merges
from kibic.storage.players.schema import players
from kibic.storage.retention import Retention
from kibic.tables.refusal import TableRefusal
from kibic.tables.timing import DAY_SECONDS
from kibic.web.identities import Identities
from kibic.web.players.at_tables import finish_merge, finish_revocation
from kibic.web.players.forgetting import forget_player

RETRY_SECONDS = 60
# What is interrupted by one of these is tried again the next time, and does not hold up the rest.
_FAILURES = (StoreDown, Conflict, TableRefusal)


async def finish_changes(registry: TableRegistry, database: Database) -> None:
    """Until cancelled, finish the merges and revocations that a crash or a failing database cut short."""
    while True:
        with suppress(StoreDown):
            for merge in await database.read(unfinished_merges):
                with suppress(*_FAILURES):
                    await finish_merge(database, registry, merge)
            for revocation in await database.read(unfinished_revocations):
                with suppress(*_FAILURES):
                    await finish_revocation(database, registry, revocation)
        await registry.node.clock.sleep(RETRY_SECONDS)


async def delete_idle_players(registry: TableRegistry, database: Database, identities: Identities) -> None:
    """Until cancelled, delete idle players and devices once a day."""
    retention = Retention(registry.node.clock, players.c.seen)
    while True:
        with suppress(*_FAILURES):
            await _sweep(registry, database, identities, retention)
        await registry.node.clock.sleep(DAY_SECONDS)


async def _sweep(
    registry: TableRegistry, database: Database, identities: Identities, retention: Retention
) -> None:
    # All three first: the players who go are the evidence that this much time has passed.
    idle, empty, unused = [
        await database.read(partial(retention.cutoff, keep_seconds=days * DAY_SECONDS))
        for days in (expiry.PLAYER_DAYS, expiry.EMPTY_PLAYER_DAYS, expiry.DEVICE_DAYS)
    ]
    for key in await database.read(lambda db: expiry.expired_players(db, idle, empty)):
        with suppress(Conflict, TableRefusal):
            await forget_player(database, registry, identities, key)
    await identities.change(lambda db: (None, expiry.drop_devices_before(db, unused)))
