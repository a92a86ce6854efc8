"""Sending a deal's history to one receiver as only what it lacks."""

import kibic


class HistoryIncrements:
    """Remembers which events one receiver has been sent."""

    __slots__ = ("_events", "_seat")

    def __init__(self) -> None:
        # A game's own list, which never changes once the game is a table's state.
        self._events: list[kibic.Event] = []
        self._seat: int | None = None

    def next(self, game: kibic.Game | None, seat: int | None) -> tuple[int, list[object]]:
        """Return how many of the events sent so far still stand, and those after them as `seat` saw them."""
        events = game.events if game else []
        kept = min(len(events), len(self._events))
        if seat != self._seat or events[:kept] != self._events[:kept]:
            kept = 0
        self._events, self._seat = events, seat
        return kept, [event.seen_by(seat).to_dict() for event in events[kept:]]
