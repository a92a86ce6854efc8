"""When the server must look at a table that nobody may have open: to move there, or to alert a player."""

from collections.abc import Set
from typing import Literal, NamedTuple

from kibic.tables import slow
from kibic.tables.room import Member
from kibic.tables.state import TableState

Reason = Literal["move", "alert"]

# The node that wrote a move makes the next one itself. Its wake-up is for when that node has died.
MOVE_DELAY_SECONDS = 10
# Someone who is only reloading the page is back by then.
ALERT_DELAY_SECONDS = 5


class Wakeup(NamedTuple):
    """Replaces the table's wake-up for this reason, or with no `due` removes it. An alert has a `member`."""

    reason: Reason
    due: float | None
    member: str | None = None


def awaited(state: TableState) -> Member | None:
    """Return the person whom the table waits for: the one to move, or a slow table's host with a guest."""
    room, game = state.room, state.game
    if game is None:
        member = room.member(room.host) if room.options.is_slow and len(room.seated()) > 1 else None
    elif game.to_move is None or state.halted or room.seats[game.to_move].covered:
        member = None
    else:
        member = room.member(room.seats[game.to_move].member)
    return member if member and member.browser and not member.program else None


def after_change(old: TableState, new: TableState, online: Set[str]) -> list[Wakeup]:
    """Return the wake-ups to store with the entry that turns `old` into `new`."""
    if new.game is old.game and new.room is old.room:
        return []
    if not (new.room.options.is_slow or old.room.options.is_slow):
        return _for_live_table(old, new, online)
    due = slow.next_automatic_move(new)
    wakeups = [Wakeup("move", None if due is None else max(due, new.updated + MOVE_DELAY_SECONDS))]
    if (member := awaited(new)) is None:
        wakeups.append(Wakeup("alert", None))
    elif _begins_wait(old, new):
        wakeups.append(Wakeup("alert", new.updated + ALERT_DELAY_SECONDS, member.id))
    return wakeups


def _for_live_table(old: TableState, new: TableState, online: Set[str]) -> list[Wakeup]:
    """Only a turn that comes to someone who is away stores anything, so most moves stay one insert."""
    if new.game is None or new.game.to_move is None:
        return []
    holder = new.room.seats[new.game.to_move].member
    if holder is None or holder in online or len(new.room.seated()) < 2:
        return []
    if awaited(new) is None or not _begins_wait(old, new):
        return []
    return [Wakeup("alert", new.updated + ALERT_DELAY_SECONDS, holder)]


def _begins_wait(old: TableState, new: TableState) -> bool:
    before, after = awaited(old), awaited(new)
    if before is None or after is None or before.id != after.id or old.room.match != new.room.match:
        return True
    if new.game is None:
        return _is_full(new) and not _is_full(old)
    return new.game is not old.game and new.turn_began != old.turn_began


def _is_full(state: TableState) -> bool:
    return not any(seat.is_empty for seat in state.room.seats)
