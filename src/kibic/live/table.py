"""A table in memory. It saves, then tells: nobody hears of a change before it is on disk."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import orjson

import kibic
from kibic.live.audience import TABLE_GONE, Audience, Watcher
from kibic.live.autodeal import Autodeal
from kibic.live.autoplay import Autoplay
from kibic.live.clock import SteadyClock
from kibic.live.node import Node
from kibic.live.store import Conflict, Outcome, StoreDown, Write
from kibic.live.vetting import vet
from kibic.tables import chat, messages, results, seating, slow, wakeups
from kibic.tables.keys import Caller
from kibic.tables.log import ROOM_KINDS, Entry
from kibic.tables.refusal import TableRefusal, no_such_table
from kibic.tables.room import Room
from kibic.tables.state import Decide, TableState

logger = logging.getLogger("kibic")

Events = Sequence[kibic.Event]

# Moves refresh the table's listing this seldom, so that nearly every one is a single insert.
LISTING_SECONDS = 600


class Table:
    """One table's newest state, with its sockets and its automatic moves. Get it from `TableRegistry`."""

    def __init__(
        self, node: Node, table_id: str, state: TableState, on_close: Callable[[str], object]
    ) -> None:
        self.node = node
        self.id = table_id
        self.state = state
        self.clock = SteadyClock(node.clock, state.updated)
        self.audience = Audience(node.clock)
        self.autoplay = Autoplay(node, self.clock, self.audience, self.commit)
        self.autodeal = Autodeal(node, self.clock, self.audience, self.commit)
        self.online: frozenset[str] = frozenset()
        # A write failed, but may have reached the log all the same.
        self.write_in_doubt = False
        self.closed = False
        self.used = self.host_seen = self.node.clock.monotonic()
        self.lock = asyncio.Lock()
        self._on_close = on_close
        self._here: frozenset[str] = frozenset()
        self._public = messages.public(table_id, state.room, self.online)

    @property
    def not_away(self) -> frozenset[str]:
        """The members who keep their seat and role: those online, and at a slow table those with time."""
        return self.online | slow.members_with_time(self.state, self.clock.now())

    async def commit(self, decide: Decide) -> Events:
        """Store and publish the change that `decide` makes of the newest state, and return its events.

        `decide` is called again if another node wrote first. Raises `TableRefusal` or `kibic.IllegalMove`.
        """
        async with self.lock:
            try:
                return await self._commit(decide)
            except StoreDown:
                self.write_in_doubt = True
                raise TableRefusal("not_saved", "That could not be saved just now. Try again.") from None
            finally:
                self.used = self.node.clock.monotonic()

    async def rearrange(self, edit: Callable[[Room], Room]) -> None:
        """Commit the room that `edit` makes of the newest one, if it differs."""
        await self.commit(lambda state: state.change_to(edit(state.room)))

    async def _commit(self, decide: Decide) -> Events:
        while True:
            if self.closed:
                raise no_such_table()
            old = self.state
            try:
                change = decide(old)
                if change is None:
                    return ()
                entry = Entry(old.sequence + 1, change.kind, change.data, self.clock.now())
                new, events = old.after(entry)
                if change.kind in ROOM_KINDS:
                    room = await vet(self.node.store, old.room, new.room, self.online)
                    if room is not new.room:
                        entry = Entry(
                            entry.sequence, *old.room_change(room, room.match != old.room.match), entry.at
                        )
                        new, events = old.after(entry)
            except (TableRefusal, kibic.IllegalMove):
                # The sender may have heard from another node what this one has not yet.
                if self.node.store.shared and await self._read_new_entries():
                    continue
                raise
            try:
                await self.node.store.append(self._write(old, new, entry))
            except Conflict:
                if await self._read_new_entries():
                    continue
                self.close()
                raise no_such_table() from None
            self.node.counts["moves"] += entry.is_move
            self._publish(new, entry, events, ours=True)
            if new.room.status != old.room.status:
                logger.info("Table %.5s is %s at revision %d.", self.id, new.room.status, new.revision)
            return events

    def _write(self, old: TableState, new: TableState, entry: Entry) -> Write:
        outcome = None
        if entry.is_move and new.game is not None:
            if entry.kind == "move":
                entry = entry._replace(data=str(new.game.played[-1]))
            if new.game.is_over:
                moves = [str(move) for move in new.game.moves]
                outcome = Outcome(
                    moves, list(new.game.winners), new.substitutes_by_move(), new.game.standings()
                )
        relist = new.room is not old.room or new.updated // LISTING_SECONDS != old.updated // LISTING_SECONDS
        departures, due = results.departures(old, new.room), wakeups.after_change(old, new, self.online)
        before = old if outcome or departures or entry.kind == "hint" else None
        return Write(self.id, entry, new.room if relist else None, outcome, departures, due, before)

    async def catch_up(self, entry: Entry | None = None) -> None:
        """Take in what other nodes wrote: this entry if it is the next one, else whatever the log has."""
        async with self.lock:
            if entry is None or entry.sequence > self.state.sequence + 1:
                await self._read_new_entries()
            elif entry.sequence > self.state.sequence:
                self._apply(entry)

    async def _read_new_entries(self) -> bool:
        entries = await self.node.store.entries(self.id, self.state.sequence + 1)
        for entry in entries:
            self._apply(entry)
            await asyncio.sleep(0)  # Lets sockets drain during a long catch-up.
        return bool(entries)

    def _apply(self, entry: Entry) -> None:
        self.clock.keep_up_with(entry.at)
        state, events = self.state.after(entry)
        self._publish(state, entry, events, ours=False)

    def _publish(self, state: TableState, entry: Entry, events: Events, ours: bool) -> None:
        old, self.state = self.state, state
        if entry.kind == "chat":
            for watcher in self.audience.watchers:
                for line in chat.heard_by(state.chat[-1:], state.room.member(watcher.member)):
                    watcher.send(orjson.dumps({"type": "chat", **line}).decode())
        elif entry.kind == "hint":
            self._tell_all({"type": "hint", "seat": int(entry.data)})
        else:
            if state.game is not old.game:
                self.autoplay.wrote_last_move = ours
            if state.room is not old.room:
                self.audience.identify(state.room)
                self._update_online()
                self._public = messages.public(self.id, state.room, self.online)
            self.autoplay.review(self.state)
            self.autodeal.review(self.state)
            self._show(self.audience.watchers, events)

    def describe(self, caller: Caller, *, history: bool = False, events: Events | None = None) -> bytes:
        """The table as JSON, as this caller may know it."""
        room = self.state.room
        member = room.recognise(caller)
        seat = room.seat_of(member)
        member_id = member.id if member else None
        fields = self._snapshot().personal(member_id, seat, caller.browser, history=history)
        if events is not None:
            fields["events"] = messages.seen(events, seat, self.state)
        return b"{%b,%b" % (self._public, orjson.dumps(fields)[1:])

    def _snapshot(self) -> messages.Snapshot:
        return messages.Snapshot(self.state, self.autoplay.seconds_left(self.state), self.clock.now())

    def _show(self, watchers: Sequence[Watcher], events: Events, greeting: bool = False) -> None:
        if not watchers:
            return
        state, snapshot = self.state, self._snapshot()
        texts = []
        for watcher in watchers:
            seat = watcher.seat
            fields = snapshot.personal(
                watcher.member, seat, watcher.caller.browser, history=watcher.history, greeting=greeting
            )
            fields["events"] = messages.seen(events, seat, state)
            if watcher.increments is not None:
                fields["history_from"], fields["history"] = watcher.increments.next(state.game, seat)
            texts.append((b'{"type":"table",%b,%b' % (self._public, orjson.dumps(fields)[1:])).decode())
        # Only now, since each write to a socket leaves the processor's caches cold for the next message.
        for watcher, text in zip(watchers, texts, strict=True):
            watcher.send(text)

    def _tell_all(self, message: dict[str, Any]) -> None:
        text = orjson.dumps(message).decode()
        for watcher in self.audience.watchers:
            watcher.send(text)

    async def welcome(self, caller: Caller) -> None:
        """Give a returning member back the seat or the host's role that was held for them."""
        member = self.state.room.recognise(caller)
        if member is not None and self.state.room.awaits(member.id, idle_too=True):
            with suppress(TableRefusal):  # With the database down they can still look.
                await self.rearrange(lambda room: seating.welcome_back(room, caller))

    def note_request(self, caller: Caller) -> None:
        """Count the caller as present, if they are a member."""
        if member := self.state.room.recognise(caller):
            self.audience.note_request(member.id)
            self.review_presence()

    def watch(self, watcher: Watcher) -> None:
        """Add a socket, and send it the table as it is now."""
        if self.closed:
            raise no_such_table()
        watcher.identify(self.state.room)
        self.audience.admit(watcher)
        self.review_presence(newcomer=watcher)
        self._show([watcher], (), greeting=True)

    def unwatch(self, watcher: Watcher) -> None:
        """Remove a socket that has closed."""
        self.audience.dismiss(watcher)
        self.used = self.node.clock.monotonic()
        self.review_presence()

    def review_presence(self, newcomer: Watcher | None = None) -> None:
        """Plan automatic moves again, and if who is online has changed, tell every socket but `newcomer`."""
        changed = self._update_online()
        self.autoplay.review(self.state)
        self.autodeal.review(self.state)
        if changed:
            self._public = messages.public(self.id, self.state.room, self.online)
            self._show([watcher for watcher in self.audience.watchers if watcher is not newcomer], ())

    def announce_presence(self) -> None:
        """Tell the other nodes which members are at this table through this one."""
        if self.node.store.shared:
            self.node.store.announce(["here", self.id, self.node.id, list(self.audience.here())])

    def close(self) -> None:
        """Stop the bots, end the sockets and leave memory. The log stays as it is."""
        if not self.closed:
            self.closed = True
            self.autoplay.stop()
            self.autodeal.stop()
            for watcher in self.audience.watchers:
                watcher.end(TABLE_GONE)
            self._on_close(self.id)

    def _update_online(self) -> bool:
        here, online = self.audience.here(), self.audience.online()
        if here != self._here:
            self._here = here
            self.announce_presence()
        changed, self.online = online != self.online, online
        return changed
