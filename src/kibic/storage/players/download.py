"""All that is stored about a player, for them to take away."""

from contextlib import suppress
from typing import Any

import orjson
from sqlalchemy import Connection, select

from kibic.storage.archive import names
from kibic.storage.players.belonging import Belonging
from kibic.storage.players.inventory import BELONGINGS
from kibic.storage.players.schema import players
from kibic.storage.players.visits import tables_visited
from kibic.storage.schema import log
from kibic.tables.faces import face_of
from kibic.tables.log import UNREADABLE


def data_of(connection: Connection, key: str) -> dict[str, Any]:
    """Return a player's profile, chat lines and belongings, with no key or fingerprint in them."""
    profile = _rows(connection, Belonging(players.c.key, "player", hidden=("key",)), key)[0]
    profile["face"] = face_of(key, profile["face"])
    data: dict[str, Any] = {"player": profile}
    for belonging in BELONGINGS:
        if belonging.download is not None:
            data.setdefault(belonging.download, []).extend(_rows(connection, belonging, key))
    data["chat"] = [line for one in tables_visited(connection, key) for line in _chat(connection, one, key)]
    return data


def _rows(connection: Connection, belonging: Belonging, key: str) -> list[dict[str, Any]]:
    table = belonging.column.table
    secret = {"device", *belonging.hidden, *(b.column.name for b in BELONGINGS if b.column.table is table)}
    shown = [str(column.name) for column in table.c if column.name not in secret]
    rows = connection.execute(select(table).where(belonging.column == key)).mappings()
    return [{name: _readable(row[name], name in belonging.json) for name in shown} for row in rows]


def _readable(value: Any, is_json: bool) -> Any:
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    return orjson.loads(value) if is_json and value is not None else value


def _chat(connection: Connection, table_id: str, key: str) -> list[dict[str, Any]]:
    members, lines = names.members_of(connection, table_id, key), []
    query = select(log.c.data, log.c.at).filter_by(table_id=table_id, kind="chat").order_by(log.c.sequence)
    for data, at in connection.execute(query):
        with suppress(*UNREADABLE):
            line = orjson.loads(data)
            if line["member"] in members:
                said = {part: line.get(part) for part in ("text", "reaction")}
                lines.append({"table_id": table_id, "at": at, **said})
    return lines
