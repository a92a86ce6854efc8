"""What a server does now and then for players: finishing merges, and deleting those who are long gone."""

from contextlib import suppress
from functools import partial

from starlette.datastructures import State

from kibic.live.store import Conflict, StoreDown
from kibic.storage.players import expiry
from kibic.storage.players.merging import unfinished_merges
from kibic.storage.players.schema import players
from kibic.storage.retention import Retention
from kibic.tables.refusal import TableRefusal
from kibic.web.players.at_tables import finish_merge
from kibic.web.players.data import forget_player
from kibic.web.upkeep import DAY_SECONDS

MERGE_RETRY_SECONDS = 60
# What is interrupted by one of these is tried again the next time, and does not hold up the rest.
_FAILURES = (StoreDown, Conflict, TableRefusal)


async def finish_merges(state: State) -> None:
    """Until cancelled, finish the merges that a crash or a failing database interrupted."""
    while True:
        with suppress(StoreDown):
            for merge in await state.database.read(unfinished_merges):
                with suppress(*_FAILURES):
                    await finish_merge(state.database, state.registry, merge)
        await state.clock.sleep(MERGE_RETRY_SECONDS)


async def delete_idle_players(state: State) -> None:
    """Until cancelled, delete idle players and devices once a day."""
    retention = Retention(state.clock, players.c.seen)
    while True:
        with suppress(*_FAILURES):
            await _sweep(state, retention)
        await state.clock.sleep(DAY_SECONDS)


async def _sweep(state: State, retention: Retention) -> None:
    # All three first: the players who go are the evidence that this much time has passed.
    idle, empty, unused = [
        await state.database.read(partial(retention.cutoff, keep_seconds=days * DAY_SECONDS))
        for days in (expiry.PLAYER_DAYS, expiry.EMPTY_PLAYER_DAYS, expiry.DEVICE_DAYS)
    ]
    for key in await state.database.read(lambda db: expiry.expired_players(db, idle, empty)):
        with suppress(Conflict, TableRefusal):
            await forget_player(state, key)
    await state.identities.change(lambda db: (None, expiry.drop_devices_before(db, unused)))
