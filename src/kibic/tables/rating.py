"""What a table's state says about whether its match is rated."""

from collections import Counter

from kibic.ratings.measured import preset_of
from kibic.ratings.reasons import Reason
from kibic.tables.room import Room
from kibic.tables.state import TableState
from kibic.tables.substitutes import latest_first

# Events that name a seat which has not chosen anything.
_NO_MOVES = ("deal", "skip")


def why_unrated(room: Room) -> Reason | None:
    """Return what keeps the room's match, or before the start its first, from being rated for anyone."""
    if room.match is not None and room.match.start is not None:
        return "practice"
    if room.match is not None and room.match.chosen_seed:
        return "chosen_deal"
    return None if preset_of(room.game, room.rules) else "house_rules"


def has_moved(state: TableState, seat: int) -> bool:
    """Whether this seat has made a move in the match."""
    events = state.game.events if state.game else ()
    return state.last_score is not None or any(e.seat == seat and e.kind not in _NO_MOVES for e in events)


def played_by_bots(state: TableState) -> set[int]:
    """Return the people's seats that a bot covers, or where bots made over half a seat's share of moves."""
    assert state.game is not None
    seats = state.room.seats
    stand_ins = Counter(one.seat for one in latest_first(state.substitution))
    half_share = len(state.game.played) / len(seats) / 2
    return {n for n, seat in enumerate(seats) if seat.member and (seat.covered or stand_ins[n] > half_share)}
