"""Making a table's state from its log, in time that grows in step with the log's length."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kibic.tables.log import Entry
from kibic.tables.state import TableState

# A move that can be undone lays a card, so no turn has more of them than two packs have cards.
MOST_UNDONE = 104


class Step(NamedTuple):
    """The state after an entry, and the error if that entry is the one that damaged the table."""

    state: TableState
    error: Exception | None = None


def replay(entries: Sequence[Entry]) -> Iterator[Step]:
    """Yield a step for each entry. The states share one game, so keep only the last.

    An entry that cannot be read makes the table `damaged`: its game stops there, while later changes of
    seats still count, so that people can leave. Raises if the first entry cannot be read.
    """
    state = TableState.beginning_with(entries[0])
    yield Step(state)
    undone, standing = _sort_moves(entries)
    # Copying a game costs as much as its past, and only the last few moves can still be undone.
    first_copied = min(standing[-MOST_UNDONE:], default=0)
    for entry in entries[1:]:
        failure = None
        if entry.sequence in undone or (state.damaged and (entry.is_move or entry.kind == "undo")):
            state = replace(state, sequence=entry.sequence, revision=state.revision + 1, updated=entry.at)
        else:
            try:
                state, _ = state.after(entry, in_place=entry.sequence < first_copied)
            except Exception as error:
                failure = None if state.damaged else error
                state = replace(state, sequence=entry.sequence, undo=(), damaged=True)
        yield Step(state, failure)


def _sort_moves(entries: Sequence[Entry]) -> tuple[set[int], list[int]]:
    """The numbers of the undos with the moves that they took back, and of the moves that stand."""
    undone: set[int] = set()
    standing: list[int] = []
    for entry in entries:
        if entry.kind == "undo" and standing:
            undone.update((standing.pop(), entry.sequence))
        elif entry.is_move:
            standing.append(entry.sequence)
    return undone, standing
