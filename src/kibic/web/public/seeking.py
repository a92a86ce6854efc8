"""One request for quick play: from the player's booking to their place at a table."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from fastapi import Request

from kibic.live.store import Conflict
from kibic.live.table import Table
from kibic.storage.public import bookings
from kibic.storage.public.bookings import Booking, Seeker
from kibic.tables import listing, quick_play, seating
from kibic.tables.keys import Caller, derived_secret, fingerprint, new_code
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Room
from kibic.web import limits
from kibic.web.app_state import database_of, registry_of
from kibic.web.callers import browser_of

# A try fails only when someone else gets a seat, so this many take a crowd on several nodes.
MOST_TRIES = 50
# A player who asks again goes back to their table, unless nothing has happened there for this long.
RETURN_SECONDS = 600


def token_at(request: Request, table_id: str) -> str:
    """Return the browser's token for a table. It follows from the cookie, so asking twice spoils none."""
    return derived_secret(browser_of(request).secret, f"quick play {table_id}")


class Search:
    """Finds `newcomer` a place at a table like the empty `room`: with `unstarted`, one not yet dealt."""

    def __init__(self, request: Request, newcomer: Member, room: Room, unstarted: bool) -> None:
        assert newcomer.browser is not None
        self._request = request
        self._registry = registry_of(request)
        self._database = database_of(request)
        self._newcomer = newcomer
        self._room = room
        self._unstarted = unstarted
        self._caller = Caller(browser=newcomer.browser)
        self._passed: set[str] = set()
        self.seeker = Seeker(newcomer.browser, quick_play.queue_of(room.game, room.rules))

    async def run(self) -> Table:
        """Return the table at which the player now has a seat, or is in line for one."""
        for _ in range(MOST_TRIES):
            with suppress(Conflict):
                if table := await self._try():
                    return table
        raise limits.too_fast(wait=1)

    async def _try(self) -> Table | None:
        booking = await self._database.read(partial(bookings.booking_of, seeker=self.seeker))
        table = (booking and await self._still_booked(booking)) or await self._book(booking)
        if table is None:
            return None
        if not await self._sit_down(table):
            self._passed.add(table.id)
            return None
        if await self._database.write(partial(bookings.confirm, seeker=self.seeker, table=table.id)):
            return table
        await self._leave(table)
        return None

    async def _still_booked(self, booking: Booking) -> Table | None:
        """Return the booking's table if the player is to go on there."""
        table = await self._open(booking.table)
        if table is None:
            return None
        room = table.state.room
        member = room.recognise(self._caller)
        is_recent = table.clock.now() - table.state.updated < RETURN_SECONDS
        if member is None:
            # Another request of theirs is about to sit down there, or its node died before it could.
            is_pending = is_recent and not booking.confirmed and table.id not in self._passed
            return table if is_pending and self._suits(table) else None
        if room.seat_of(member) is None:
            stays = member.next_up and not self._unstarted
        else:
            stays = room.status != "over" or member.ready
        if stays and is_recent and table.id not in self._passed:
            return table
        if room.status == "playing" and room.seat_of(member) is not None:
            self._passed.add(table.id)  # Leaving would lose the match, so it stays among their unfinished.
        else:
            await self._leave(table)
        return None

    async def _book(self, old: Booking | None) -> Table | None:
        room = replace(self._room, code=new_code())
        limits.spend(self._request, limits.TABLES)
        is_new = False
        try:
            table_id, is_new = await self._database.write(
                lambda db: bookings.book(db, self.seeker, old, self._passed, self._unstarted, room)
            )
        finally:
            if not is_new:
                limits.refund(self._request, limits.TABLES)
        self._registry.node.counts["tables_created"] += is_new
        # A node knows who is at a table only once it has held it for a moment.
        is_known = table_id in self._registry.tables
        table = await self._open(table_id)
        if table is None or (is_known and not self._suits(table)):
            self._passed.add(table_id)
            return None
        return table

    def _suits(self, table: Table) -> bool:
        room = table.state.room
        return room.status == "waiting" or (not self._unstarted and listing.is_attended(room, table.online))

    async def _sit_down(self, table: Table) -> bool:
        token = fingerprint(token_at(self._request, table.id))

        def admit(room: Room) -> Room:
            if member := room.recognise(self._caller):
                return seating.welcome_back(room.with_member(replace(member, token=token)), self._caller)
            return quick_play.admit(
                room, replace(self._newcomer, token=token), table.online, table.clock.now()
            )

        try:
            await table.rearrange(admit)
        except TableRefusal as refusal:
            if refusal.code == "not_saved":
                raise
            return False
        table.note_request(self._caller)
        return table.state.room.recognise(self._caller) is not None

    async def _leave(self, table: Table) -> None:
        await table.rearrange(lambda room: seating.leave_if_member(room, self._caller, table.online))

    async def _open(self, table_id: str) -> Table | None:
        with suppress(TableRefusal):
            return await self._registry.open(table_id)
        return None
