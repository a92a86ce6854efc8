"""What a player at a slow table has not seen: the deal's events since their own last move."""

from kibic.tables.state import TableState

MOST_EVENTS = 200
# These name a card that later ones cover, and the pile may not be searched.
BURIED_LATER = ("deal", "discard")


def missed_places(state: TableState, seat: int, last_round: int) -> list[int]:
    """Return the places of those events in the deal's history, of which the `last_round` newest are on show.

    Before that round, the events that would name a buried card are left out.
    """
    events = state.game.events if state.game else []
    first = max(state.moved_at.get(seat, 0), *state.taken_over.values(), len(events) - MOST_EVENTS, 0)
    on_show = len(events) - last_round
    return [n for n in range(first, len(events)) if n >= on_show or events[n].kind not in BURIED_LATER]
