"""The entries of a table's append-only log, from which its state is made."""

from typing import Any, NamedTuple

import orjson

from kibic.tables.substitutes import Substitute

#: The kinds of entry that hold the whole room.
ROOM_KINDS = ("room", "match")
#: What reading a damaged entry raises.
UNREADABLE = (ValueError, LookupError, TypeError)


class Entry(NamedTuple):
    """One change. `sequence` counts from 0, and a table has at most one entry of each number.

    | kind | data |
    |---|---|
    | `room` | The whole room, as JSON. |
    | `match` | The same with the revision and the recent chat, so that reading can begin here. |
    | `move` | The move's text. |
    | `substitute` | A move that the seat's holder did not make: `move`, `reason` and `level`, as JSON. |
    | `undo` | Nothing. |
    | `chat` | The line, as JSON. One with `to` is for those members alone. |
    | `hint` | The seat that had one. |
    | `forget` | The ids of members whose chat lines go, with spaces between. An erased line has none. |
    | `sheet` | A `seat`, and whether it is `reading` the score sheet or has closed it, as JSON. |
    """

    sequence: int
    kind: str
    data: str
    at: float

    @property
    def is_move(self) -> bool:
        """Whether it is a move, whoever made it."""
        return self.kind in ("move", "substitute")

    @property
    def move_text(self) -> str:
        """The text of the move that it is."""
        return self.data if self.kind == "move" else str(orjson.loads(self.data)["move"])

    @property
    def room_data(self) -> Any:
        """The stored room, if it is a `room` or `match` entry."""
        data = orjson.loads(self.data)
        return data["room"] if self.kind == "match" else data

    @property
    def substitute(self) -> Substitute | None:
        """Who made this move in the place of the seat's holder, if anyone."""
        if self.kind != "substitute":
            return None
        data = orjson.loads(self.data)
        return Substitute(data["reason"], data["level"])
