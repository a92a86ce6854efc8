"""How one table's rows follow their player: when two players merge, in a download, and on deletion."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection, delete, exists, update


@dataclass(frozen=True)
class Belonging:
    """The rows in which `column` holds a player's key.

    - `download` is their name in the player's download, or None to leave them out. Columns that hold
      keys or devices are never in it, and nor are the `hidden` ones. `json` columns are unpacked.
    - `merge(connection, former, key)` replaces `move_rows`. It may be run again, on no rows.
    - `delete(connection, key)` replaces deleting the rows.
    - `device`, a column of the same table, makes a row go when that device is dropped.
    """

    column: Column[Any]
    download: str | None
    hidden: tuple[str, ...] = ()
    json: tuple[str, ...] = ()
    merge: Callable[[Connection, str, str], object] | None = None
    delete: Callable[[Connection, str], object] | None = None
    device: Column[Any] | None = None


def move_rows(connection: Connection, column: Column[Any], former: str, key: str) -> None:
    """Give `former`'s rows to `key`. Where that would repeat a primary key, the row of `key` stays."""
    table = column.table
    moving = update(table).where(column == former).values({column: key})
    if column.primary_key:
        twin = table.alias("twin")
        rest = [twin.c[other.name] == other for other in table.primary_key if other is not column]
        moving = moving.where(~exists().where(twin.c[column.name] == key, *rest))
    connection.execute(moving)
    connection.execute(delete(table).where(column == former))


def leave_alone(*_: object) -> None:
    """A `merge` or `delete` for rows that must stay, or that other code sees to."""
