"""A table as its log makes it. Live play, catching up and loading all go through `after`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, NamedTuple

import orjson

import kibic
from kibic.tables.chat import kept_among
from kibic.tables.daily.table import check_change
from kibic.tables.log import Entry
from kibic.tables.room import Room
from kibic.tables.substitutes import Substitute, Substitution, latest_first
from kibic.tables.timing import IDLE_SECONDS, ScoreSheet

CHAT_LINES_KEPT = 40
# Far more than people ever play. It bounds what a match can store, and the size of its record.
MOST_MOVES = 100_000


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
    `substitution` is the match's latest, and `timed_out` has the seats whose last move the clock made.
    `taken_over` says, for a seat that changed hands in this deal, how many events the deal had by then.
    `moved_at` says the same of each seat's last own move, at a slow table.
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
    last_move_at: float = 0.0
    sheet: ScoreSheet | None = None
    substitution: Substitution | None = None
    timed_out: frozenset[int] = frozenset()
    taken_over: Mapping[int, int] = field(default_factory=dict)
    moved_at: Mapping[int, int] = field(default_factory=dict)

    @property
    def halted(self) -> bool:
        """Whether the match can take no more moves, because it is damaged or has had `MOST_MOVES`."""
        return self.damaged or (self.game is not None and len(self.game.played) >= MOST_MOVES)

    def time_counts_from(self, seat: int) -> float:
        """Return when this turn's time begins for the seat to move, a score sheet allowed for."""
        return max(self.turn_began, self.sheet.waits_until(seat)) if self.sheet else self.turn_began

    def idle_from(self) -> float | None:
        """Return when the member to move counts as idle. None if there is none, or a clock decides."""
        seat = self.game.to_move if self.game else None
        if seat is None or self.room.seats[seat].member is None or self.room.seats[seat].covered:
            return None
        if self.room.options.clock is not None:
            is_idle = seat in self.timed_out and not (self.room.options.is_slow or self.room.quick)
            return self.time_counts_from(seat) if is_idle else None
        return max(self.time_counts_from(seat), self.last_move_at) + IDLE_SECONDS

    def substitutes_by_move(self) -> dict[int, Substitute]:
        """Return who made each move that its seat's holder did not, by the move's index in the match."""
        return {one.move: one.substitute for one in latest_first(self.substitution)}

    @classmethod
    def beginning_with(cls, entry: Entry) -> "TableState":
        """Return the state after a table's first entry, or after the first of any of its matches."""
        return cls(Room.from_dict(entry.room_data)).after(entry)[0]

    def change_to(self, room: Room) -> Change | None:
        """Return the change that makes `room` the table's room, or None if it already is."""
        if self.room.daily is not None:
            check_change(self.room, room)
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
        new = TableState(*_values_of(self))  # Far cheaper than `replace`.
        new.sequence, new.updated = entry.sequence, entry.at
        if entry.is_move:
            return new, new._play(entry, in_place)
        if entry.kind == "match":
            return new, new._deal(orjson.loads(entry.data))
        if entry.kind == "undo":
            new.game, new.undo, new.revision = self.undo[-1], self.undo[:-1], self.revision + 1
            if self.substitution and self.substitution.move == len(new.game.played):
                new.substitution = self.substitution.earlier
        elif entry.kind == "sheet" and self.sheet is not None:
            new.sheet = self.sheet.after(**orjson.loads(entry.data), at=entry.at)
        elif entry.kind == "room":
            new._reseat(Room.from_dict(orjson.loads(entry.data)))
        elif entry.kind == "chat":
            new.chat = (*self.chat, orjson.loads(entry.data))[-CHAT_LINES_KEPT:]
        elif entry.kind == "forget":
            new.chat = tuple(line for line in self.chat if line["member"] not in entry.data.split())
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
        self.last_move_at, self.timed_out = self.updated, frozenset()
        self.sheet = self.substitution = None
        self.taken_over = self.moved_at = {}
        return tuple(self.game.history)

    def _play(self, entry: Entry, in_place: bool) -> Sequence[kibic.Event]:
        before = self.game
        assert before is not None
        mover, first_event, after_score = before.to_move, len(before.events), self.last_score
        game = self.game = before if in_place else before.copy()
        events = game.play(entry.move_text)
        assert mover is not None
        self.last_move_at = entry.at
        self.revision += 1
        score = next((event for event in events if event.ends_deal), None)
        scored = score is not None
        self.last_score = score or self.last_score
        self.undo = (*self.undo, before) if game.played[-1].undoable and not (scored or in_place) else ()
        if scored or game.to_move != mover or any(event.seat not in (mover, None) for event in events):
            self.turn_began = max(self.turn_began, self.updated)
        is_slow = self.room.options.is_slow
        if is_slow and entry.kind == "move":
            self.moved_at = {**self.moved_at, mover: len(game.events)}
        if scored:
            self.sheet = None if game.is_over or is_slow else ScoreSheet(entry.at)
            self.moved_at = self.moved_at if game.is_over else {}
            self.taken_over = self.taken_over if game.is_over else {}
        if substitute := entry.substitute:
            # The history of a match's last deal is not replaced by another.
            after_score = self.last_score if game.is_over else after_score
            places = range(first_event, first_event + len(events))
            move = len(game.played) - 1
            self.substitution = Substitution(substitute, mover, move, places, after_score, self.substitution)
        if (substitute is not None and substitute.reason == "clock") != (mover in self.timed_out):
            self.timed_out ^= {mover}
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
        self.timed_out = frozenset(n for n in self.timed_out if room.seats[n] == self.room.seats[n])
        if self.game is not None:
            pairs = enumerate(zip(self.room.seats, room.seats, strict=False))
            taken = {n: len(self.game.events) for n, (old, new) in pairs if old.member != new.member}
            self.taken_over = {**self.taken_over, **taken}
            if room.options.is_slow and not self.room.options.is_slow:
                self.moved_at = dict.fromkeys(range(len(room.seats)), len(self.game.events))
        if room.public and not self.room.public:
            self.chat = kept_among(self.chat, self.room)
        self.room = room


_values_of = attrgetter(*(one.name for one in fields(TableState)))

#: Looks at the newest state, and returns the change to store, or None for none. It may raise a refusal.
Decide = Callable[[TableState], Change | None]
