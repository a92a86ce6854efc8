"""What tables need from storage: an append-only log each, and word of what other nodes did."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from kibic.core.standings import Standing
from kibic.tables.blocking import Barriers
from kibic.tables.keys import new_id
from kibic.tables.log import Entry
from kibic.tables.results import Departure
from kibic.tables.room import Room
from kibic.tables.state import TableState
from kibic.tables.substitutes import Substitute
from kibic.tables.wakeups import Wakeup


class Outcome(NamedTuple):
    """How a match has just ended. `substitutes` is by move. One given up has no winners or standings."""

    moves: list[str]
    winners: list[int]
    substitutes: Mapping[int, Substitute] = {}
    standings: Sequence[Standing] = ()


class Write(NamedTuple):
    """An entry, the room if the table's listing should be refreshed, and what is stored along with it."""

    table: str
    entry: Entry
    room: Room | None = None
    outcome: Outcome | None = None
    departures: Sequence[Departure] = ()
    wakeups: Sequence[Wakeup] = ()
    #: The state before an entry that bears on ratings: a hint, a departure or a match's end.
    before: TableState | None = None


def first_write(room: Room, now: float) -> Write:
    """Return the write that creates a table with this room, under a new id."""
    change = TableState(room).room_change(room, begins_match=room.match is not None)
    wakeups = [Wakeup("move", now)] if room.options.is_slow and room.match else []
    return Write(new_id(), Entry(0, *change, now), room, wakeups=wakeups)


class Conflict(Exception):
    """The entry's number, or a new table's code, is taken; or the table is gone."""


class StoreDown(Exception):
    """The database did not do it, or did not say that it had."""


class Listener(Protocol):
    """What the store calls with word from other nodes."""

    def hear(self, notice: list[Any]) -> None:
        """Take `["entry", table, *entry]`, `["behind", table]` or anything that another node announced."""

    def resynchronise(self) -> None:
        """Check against the log, because notices may have been missed."""


class Store(Protocol):
    """Where tables' logs are kept. Any method that waits can raise `StoreDown`."""

    @property
    def shared(self) -> bool:
        """Whether other nodes write too."""

    async def append(self, write: Write) -> None:
        """Store the entry, and return once it is on disk. Raises `Conflict` if its number is taken."""

    async def entries(self, table: str, since: int | None = None) -> list[Entry]:
        """The log from entry `since`, or by default from where the current match begins."""

    async def heads(self, table_ids: Sequence[str]) -> dict[str, int]:
        """The number of the last entry of each table that still exists."""

    async def erase(self, table: str) -> None:
        """Delete a table and its log."""

    async def barriers_among(self, players: Collection[str]) -> Barriers:
        """The bans of the players with these keys, and the blocks between them."""

    def announce(self, notice: list[Any]) -> None:
        """Tell the other nodes something that need not be kept, and may be lost."""
