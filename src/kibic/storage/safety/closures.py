"""Tables that the operator has closed."""

from sqlalchemy import Connection, delete, exists, select

from kibic.storage.database import now_in
from kibic.storage.ratings.abandoning import void_table
from kibic.storage.safety.schema import closures
from kibic.storage.store import erase_tables
from kibic.storage.upserts import upsert

# For this long a closed table's link says that it was closed, and then that there is no such table.
CLOSURE_DAYS = 30


def close_table(connection: Connection, table_id: str) -> None:
    """Delete a table with its chat and any unfinished match. Its finished matches stay."""
    erase_tables(connection, [table_id])
    void_table(connection, table_id)
    row = {"table_id": table_id, "at": now_in(connection)}
    connection.execute(upsert(connection, closures).on_conflict_do_nothing(), row)


def was_closed(connection: Connection, table_id: str) -> bool:
    """Whether the operator has closed the table with this id."""
    return bool(connection.scalar(select(exists().where(closures.c.table_id == table_id))))


def closed_tables(connection: Connection) -> list[str]:
    """Return the ids of the tables that were closed in the last `CLOSURE_DAYS`."""
    return list(connection.scalars(select(closures.c.table_id)))


def drop_closures_before(connection: Connection, cutoff: float) -> None:
    """Forget the closures made before `cutoff`."""
    connection.execute(delete(closures).where(closures.c.at < cutoff))
