"""Closing the rated matches that nobody finishes."""

from functools import partial

from kibic.live.registry import TableRegistry
from kibic.storage.database import Database
from kibic.storage.ratings.abandoning import ABANDONED_DAYS, abandoned_matches, close_abandoned
from kibic.storage.retention import Retention
from kibic.tables.timing import DAY_SECONDS


async def close_abandoned_matches(registry: TableRegistry, database: Database, retention: Retention) -> None:
    """Give their results to the matches that have stood for `ABANDONED_DAYS`. Their tables stay."""
    cutoff = await database.read(partial(retention.cutoff, keep_seconds=ABANDONED_DAYS * DAY_SECONDS))
    while found := await database.read(partial(abandoned_matches, cutoff=cutoff)):
        for match_id, table_id in found.items():
            state = await registry.peek(table_id)
            await database.write(partial(close_abandoned, match_id=match_id, state=state))
