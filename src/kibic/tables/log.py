"""The entries of a table's append-only log, from which its state is made."""

from typing import NamedTuple


class Entry(NamedTuple):
    """One change. `sequence` counts from 0, and a table has at most one entry of each number.

    | kind | data |
    |---|---|
    | `room` | The whole room, as JSON. |
    | `match` | The same with the revision and the recent chat, so that reading can begin here. |
    | `move` | The move's text. |
    | `undo` | Nothing. |
    | `chat` | The line, as JSON. |
    | `hint` | The seat that had one. |
    """

    sequence: int
    kind: str
    data: str
    at: float
