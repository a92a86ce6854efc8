"""Telling those who come to a table that the operator has closed it."""

from contextlib import suppress

from starlette.requests import HTTPConnection

from kibic.live.store import StoreDown
from kibic.locales import N_
from kibic.storage.safety.closures import was_closed
from kibic.tables.keys import is_id
from kibic.web.app_state import database_of
from kibic.web.errors import HttpRefusal


class TableClosed(HttpRefusal):
    """To programs it is a table that does not exist, and only its sentence differs."""


async def explained(refusal: HttpRefusal, connection: HTTPConnection) -> HttpRefusal:
    """Return the refusal, with a truer sentence if it is that the table in the path is gone."""
    table_id = connection.path_params.get("id") or connection.path_params.get("table_id", "")
    if refusal.code == "no_table" and is_id(table_id):
        with suppress(StoreDown):
            if await database_of(connection).read(lambda db: was_closed(db, table_id)):
                return TableClosed("no_table", N_("Whoever runs this site has closed this table."), 404)
    return refusal
