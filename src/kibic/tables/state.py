"""A table as its log makes it. Live play, catching up and loading all go through `after`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import orjson

import kibic
from kibic.tables.log import Entry
from kibic.tables.room import Room

CHAT_LINES_KEPT = 40
# Far more than people ever play. It bounds what a match can store, and the size of its record.
MOST_MOVES = 100_000
# The browser holds the next deal back while a score sheet is read, and the clock allows for it.
SCORE_SHEET_SECONDS = 25


class Change(NamedTuple):
    """A log entry's kind and data, before it is given a number and a time."""

    kind: str
    data: str = ""


@dataclass(slots=True)
class TableState:
    """A table after some entry of its log.

    It is never altered once made, nor is its game, so the old state stands until the new one is on disk.
    `sequence` is that entry's number, `revision` counts moves and undos, and `undo` holds the games that
    this turn can go back to. `damaged` says that an entry of this match could not be read.
    """

    room: Room
    sequence: int = -1
    revision: int = 0
    game: kibic.Game | None = None
    undo: tuple[kibic.Game, ...] = ()
    last_score: kibic.Event | None = None
    chat: tuple[dict[str, Any], ...] = ()
    turn_began: float = 0.0
    updated: float = 0.0
    damaged: bool = False

    @property
    def halted(self) -> bool:
        """Whether the match can take no more moves, because it is damaged or has had `MOST_MOVES`."""
        return self.damaged or (self.game is not None and len(self.game.played) >= MOST_MOVES)

    @classmethod
    def beginning_with(cls, entry: Entry) -> "TableState":
        """Return the state after a table's first entry, or after the first of any of its matches."""
        data = orjson.loads(entry.data)
        return cls(Room.from_dict(data["room"] if entry.kind == "match" else data)).after(entry)[0]

    def change_to(self, room: Room) -> Change | None:
        """Return the change that makes `room` the table's room, or None if it already is."""
        return (
            None if room == self.room else self.room_change(room, begins_match=room.match != self.room.match)
        )

    def room_change(self, room: Room, begins_match: bool) -> Change:
        """Return the change that stores `room`. One that begins a match also holds all that loading needs."""
        if begins_match:
            checkpoint = {"room": room, "revision": self.revision, "chat": self.chat}
            return Change("match", orjson.dumps(checkpoint).decode())
        return Change("room", orjson.dumps(room).decode())

    def after(self, entry: Entry, in_place: bool = False) -> tuple["TableState", Sequence[kibic.Event]]:
        """Return the state after `entry`, and the game's events with their secrets still in them.

        Raises `kibic.IllegalMove`. `in_place` is for loading: a move then alters this state's own game,
        and cannot be undone.
        """
        new = replace(self, sequence=entry.sequence, updated=entry.at)
        if entry.kind == "move":
            return new, new._play(entry.data, in_place)
        if entry.kind == "match":
            return new, new._deal(orjson.loads(entry.data))
        if entry.kind == "undo":
            new.game, new.undo, new.revision = self.undo[-1], self.undo[:-1], self.revision + 1
        elif entry.kind == "room":
            new._reseat(Room.from_dict(orjson.loads(entry.data)))
        elif entry.kind == "chat":
            new.chat = (*self.chat, orjson.loads(entry.data))[-CHAT_LINES_KEPT:]
        return new, ()

    def _deal(self, checkpoint: dict[str, Any]) -> Sequence[kibic.Event]:
        room = self.room = Room.from_dict(checkpoint["room"])
        assert room.match is not None
        seed = int(room.match.seed)
        if room.match.start is None:
            self.game = kibic.new_game(room.game, players=len(room.seats), seed=seed, rules=room.rules)
        else:
            self.game = kibic.from_position(room.match.start, seed=seed)
        self.revision, self.chat = checkpoint["revision"], tuple(checkpoint["chat"])
        self.undo, self.last_score, self.turn_began, self.damaged = (), None, self.updated, False
        return tuple(self.game.history)

    def _play(self, text: str, in_place: bool) -> Sequence[kibic.Event]:
        before = self.game
        assert before is not None
        mover = before.to_move
        game = self.game = before if in_place else before.copy()
        events = game.play(text)
        self.revision += 1
        score = next((event for event in events if event.ends_deal), None)
        scored = score is not None
        self.last_score = score or self.last_score
        self.undo = (*self.undo, before) if game.played[-1].undoable and not (scored or in_place) else ()
        if scored or game.to_move != mover or any(event.seat not in (mover, None) for event in events):
            # A deal's first turns may pass while the last score sheet is still being read.
            self.turn_began = max(self.turn_began, self.updated + scored * SCORE_SHEET_SECONDS)
        if game.is_over:
            room = self.room
            seats = tuple(replace(s, wins=s.wins + (n in game.winners)) for n, s in enumerate(room.seats))
            self.room = replace(room, status="over", seats=seats, matches_played=room.matches_played + 1)
        return events

    def _reseat(self, room: Room) -> None:
        mover = self.game.to_move if self.game else None
        if mover is not None and (
            room.seats[mover] != self.room.seats[mover] or room.options.clock != self.room.options.clock
        ):
            self.turn_began = max(self.turn_began, self.updated)
        self.room = room


#: Looks at the newest state, and returns the change to store, or None for none. It may raise a refusal.
Decide = Callable[[TableState], Change | None]
