"""`kibic close`."""

import re
from typing import Annotated

from typer import Argument

from kibic.cli.database import DatabaseOption
from kibic.cli.failing import fail
from kibic.cli.moderating import quoted, transaction, typed_id


def close(
    table: Annotated[str, Argument(help="The table's id, link or code.")], db: DatabaseOption = None
) -> None:
    """Close a table for good, with its chat and any unfinished match. The people there are told."""
    from kibic.storage.safety.closures import close_table
    from kibic.storage.safety.overview import table_named

    with transaction(db, write=True) as connection:
        table_id = table_named(
            connection, typed_id(re.split("[?#]", table)[0].rstrip("/").rpartition("/")[2])
        )
        if table_id is None:
            fail(f"There is no table {quoted(table)}. See kibic tables.")
        close_table(connection, table_id)
    print(f"Closed table {table_id}.")
