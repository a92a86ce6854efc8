"""What a server does now and then: freeing memory, and deleting what has expired."""

import logging
from contextlib import suppress
from functools import partial

from kibic.live.registry import TableRegistry
from kibic.live.store import StoreDown
from kibic.storage.archive.matches import UPLOAD_DAYS, drop_uploads_before
from kibic.storage.retention import Retention
from kibic.storage.safety.expiry import drop_expired
from kibic.storage.scorepads import PAD_DAYS, drop_pads_before
from kibic.storage.store import SqlStore
from kibic.tables.timing import DAY_SECONDS
from kibic.web.garbage_collection import MemoryTrimmer
from kibic.web.limits import Limiter
from kibic.web.ratings.abandoning import close_abandoned_matches

logger = logging.getLogger("kibic")

SWEEP_SECONDS = 600


async def free_memory(registry: TableRegistry, limiter: Limiter, interval: float) -> None:
    """Until cancelled, drop the rate limits' full buckets and give memory back after a crowd."""
    trimmer = MemoryTrimmer()
    while True:
        await registry.node.clock.sleep(interval)
        limiter.forget_full()
        trimmer.note(len(registry.tables))


async def delete_expired(registry: TableRegistry, store: SqlStore, keep_days: float) -> None:
    """Until cancelled, close abandoned matches and delete what has expired. `keep_days` 0 keeps tables."""
    clock, database = registry.node.clock, store.database
    retention, keep_seconds = Retention(clock), keep_days * DAY_SECONDS
    while True:
        with suppress(StoreDown):
            await close_abandoned_matches(registry, database, retention)
            if keep_seconds:
                cutoff = await database.read(partial(retention.cutoff, keep_seconds=keep_seconds))
                await _delete_tables(registry, store, cutoff)
            cutoff = await database.read(partial(retention.cutoff, keep_seconds=UPLOAD_DAYS * DAY_SECONDS))
            await database.write(partial(drop_uploads_before, cutoff=cutoff))
            cutoff = await database.read(partial(retention.cutoff, keep_seconds=PAD_DAYS * DAY_SECONDS))
            await database.write(partial(drop_pads_before, cutoff=cutoff))
            await database.write(partial(drop_expired, retention=retention))
        await clock.sleep(min(SWEEP_SECONDS, max(1, keep_seconds or SWEEP_SECONDS)))


async def _delete_tables(registry: TableRegistry, store: SqlStore, cutoff: float) -> None:
    while gone := await store.delete_abandoned(cutoff):
        logger.info("Cleared away %d abandoned table(s).", len(gone))
        for table in filter(None, map(registry.tables.get, gone)):
            table.close()
        await registry.node.clock.sleep(0.1)
