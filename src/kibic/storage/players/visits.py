"""The tables at which a player is or has been."""

from sqlalchemy import Connection, delete, func, select, update

from kibic.storage.players.schema import visits
from kibic.storage.schema import log, sitters, tables
from kibic.storage.upserts import upsert
from kibic.tables.log import ROOM_KINDS


def tables_visited(connection: Connection, key: str) -> list[str]:
    """Return the ids of the tables whose logs have this key: the unfinished first, and then the latest."""
    query = select(tables.c.id).join(visits, visits.c.table_id == tables.c.id).where(visits.c.player == key)
    return list(connection.scalars(query.order_by(tables.c.status == "over", tables.c.updated.desc())))


def move_visit(connection: Connection, table_id: str, former: str, key: str) -> None:
    """Put `key` for `former` in a table's older entries, by which deleting finds a player's past names."""
    mentions = log.c.table_id == table_id, log.c.kind.in_(ROOM_KINDS), log.c.data.contains(former)
    connection.execute(update(log).where(*mentions).values(data=func.replace(log.c.data, former, key)))
    row = {"table_id": table_id, "player": key}
    connection.execute(upsert(connection, visits).on_conflict_do_nothing(), row)
    connection.execute(delete(visits).filter_by(table_id=table_id, player=former))
    connection.execute(delete(sitters).filter_by(table_id=table_id, browser=former))
