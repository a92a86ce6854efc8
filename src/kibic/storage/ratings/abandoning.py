"""Rated matches that nobody finishes."""

from sqlalchemy import Connection, exists, select

from kibic.storage.database import now_in
from kibic.storage.ratings.match import lock_matches
from kibic.storage.ratings.schema import rated_seats
from kibic.storage.schema import tables
from kibic.tables.state import TableState

ABANDONED_DAYS = 7
AT_ONCE = 50


def abandoned_matches(connection: Connection, cutoff: float) -> dict[str, str]:
    """Return the tables, by match, of a few open matches that nobody has touched since `cutoff`."""
    seats = rated_seats.c
    in_use = exists().where(tables.c.id == seats.table_id, tables.c.updated >= cutoff)
    old = seats.open, seats.at < cutoff, ~in_use
    query = select(seats.match_id, seats.table_id).where(*old).limit(AT_ONCE)
    return {row.match_id: row.table_id for row in connection.execute(query)}


def close_abandoned(connection: Connection, match_id: str, state: TableState | None) -> None:
    """Give last place to whoever kept the match waiting, and no result to those whom that leaves unplaced.

    `state` is that of its table, or None if the table is gone.
    """
    match, now = lock_matches(connection, [match_id]).get(match_id), now_in(connection)
    if match is None:
        return
    if state is not None and state.halted:
        match.void_all("damaged", now)
    to_move = state.game.to_move if state and state.game else None
    for seat in match.seats:
        if seat.member is not None and (seat.alone or seat.seat == to_move):
            match.leave(seat.seat, "abandoned", now)
    match.void_all("unfinished", now)
    match.save()


def void_table(connection: Connection, table_id: str) -> None:
    """Give no result to those still playing at a table that is closed over their heads."""
    seats = rated_seats.c
    running = connection.scalars(select(seats.match_id).where(seats.open, seats.table_id == table_id)).all()
    for match in lock_matches(connection, running).values():
        match.void_all("damaged", now_in(connection))
        match.save()
