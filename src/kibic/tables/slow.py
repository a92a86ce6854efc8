"""Tables that allow hours or days for a turn, where being away is normal. Times are seconds since 1970."""

from kibic.tables.state import TableState

# Past this many events in one deal, a slow match goes on only while one of its players is present.
UNATTENDED_EVENTS = 3000


def members_with_time(state: TableState, now: float) -> frozenset[str]:
    """Return the members whose seat or role nobody may take for their being away. None unless it is slow.

    In a match, a player's time is up once the clock has made their last move. Before and after a match,
    it is up when the table has stood still for a turn's time.
    """
    room = state.room
    if room.options.clock is None or not room.options.is_slow:
        return frozenset()
    members = frozenset(member.id for member in room.members)
    if room.status != "playing":
        return members if now < state.updated + room.options.clock else frozenset()
    return members - {s.member for n, s in enumerate(room.seats) if s.covered or n in state.timed_out}


def runs_unattended(state: TableState) -> bool:
    """Whether bots move and the clock runs though nobody is present: in a slow match that has a player."""
    room, game = state.room, state.game
    return (
        room.options.is_slow
        and game is not None
        and not (game.is_over or state.halted)
        and len(game.events) < UNATTENDED_EVENTS
        and any(seat.member is not None for seat in room.seats)
    )


def next_automatic_move(state: TableState) -> float | None:
    """Return when a bot or the clock is to move with nobody present. None if neither will."""
    if not runs_unattended(state):
        return None
    assert state.game is not None
    assert state.game.to_move is not None
    assert state.room.options.clock is not None
    seat = state.room.seats[state.game.to_move]
    if seat.member is None or seat.covered:
        return state.updated
    return state.time_counts_from(state.game.to_move) + state.room.options.clock
