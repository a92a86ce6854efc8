"""The public tables that have room and somebody there.

Every look-up reads one range of an index, so the tables that people have left cost nothing.
"""

from collections.abc import Sequence, Set
from typing import Any

import orjson
from sqlalchemy import Connection, Row, case, delete, insert, select, update

from kibic.live.store import Write
from kibic.storage.database import now_in
from kibic.storage.public.schema import openings
from kibic.storage.safety.bans import banned_players
from kibic.storage.safety.blocks import kept_apart_from
from kibic.tables import listing, quick_play
from kibic.tables.room import Room
from kibic.tables.timing import DAY_SECONDS

LISTED = "listed"
# A table is offered for this long after somebody was last seen at it.
SEEN_SECONDS = 30
# The players of a slow game need not be there together, so its table counts as attended for this long.
SLOW_SECONDS = DAY_SECONDS
MOST_LISTED = 50
MOST_TRIED = 200

# Where the wait for cards is shortest.
_SOONEST = case({"waiting": 0, "over": 1}, value=openings.c.status, else_=2)


def record_opening(connection: Connection, write: Write, room: Room) -> None:
    """Bring a table's row into line with its room, in the transaction that stores the room."""
    if write.entry.sequence > 0 and (room.public or write.entry.kind == "room"):
        connection.execute(delete(openings).where(openings.c.table_id == write.table))
    if free := listing.places_offered(room):
        row = {
            "table_id": write.table,
            "queue": quick_play.queue_of(room.game, room.rules) if room.quick else LISTED,
            "status": room.status,
            "free": free,
            "summary": _json({} if room.quick else _summary(room)),
            "members": _json([member.browser for member in room.members if member.browser]),
            "removed": _json([one.browser for one in room.removed]),
            "seen": now_in(connection) + (SLOW_SECONDS if room.options.is_slow else 0),
        }
        connection.execute(insert(openings), row)


def note_seen(connection: Connection, table_ids: Sequence[str]) -> None:
    """Keep these tables on offer, because somebody is at them."""
    now = now_in(connection)
    rows = select(openings.c.table_id).where(openings.c.table_id.in_(table_ids), openings.c.seen < now)
    # A row that is locked is being written anew, and waiting for it could deadlock with the journal.
    chosen = openings.c.table_id.in_(rows.with_for_update(skip_locked=True))
    connection.execute(update(openings).where(chosen), {"seen": now})


def best_table(
    connection: Connection, queue: str, player: str, passed: Set[str], unstarted: bool
) -> str | None:
    """Return the id of the queue's table that suits the player best, leaving out those `passed`."""
    query = _on_offer(connection, queue).order_by(_SOONEST, openings.c.free, openings.c.table_id)
    if unstarted:
        query = query.where(openings.c.status == "waiting")
    rows = connection.execute(query.where(openings.c.table_id.not_in(passed)).limit(MOST_TRIED)).all()
    apart = kept_apart_from(connection, player)
    return next((row.table_id for row in rows if apart.isdisjoint(_members(row))), None)


def listed_tables(connection: Connection, player: str | None) -> list[dict[str, Any]]:
    """Return the listed tables that this player, or someone unknown, may join.

    The fullest come first, and slow ones last.
    """
    is_slow = openings.c.seen > now_in(connection) + SEEN_SECONDS
    query = _on_offer(connection, LISTED).order_by(is_slow, openings.c.free, openings.c.table_id)
    rows = connection.execute(query.limit(MOST_LISTED)).all()
    if not rows:
        return []
    unwanted = banned_players(connection, {player or "", *(key for row in rows for key in _members(row))})
    if player in unwanted:
        return []
    if player is not None:
        unwanted |= kept_apart_from(connection, player)
    return [
        {"id": row.table_id, "free": row.free, "joined": player in _members(row), **orjson.loads(row.summary)}
        for row in rows
        if unwanted.isdisjoint(_members(row)) and player not in orjson.loads(row.removed)
    ]


def _on_offer(connection: Connection, queue: str) -> Any:
    recently = openings.c.seen > now_in(connection) - SEEN_SECONDS
    return select(openings).where(openings.c.queue == queue, recently)


def _summary(room: Room) -> dict[str, Any]:
    return {
        "game": room.game,
        "players": len(room.seats),
        "names": [member.name for member in room.seated()],
        "rules": room.rules,
        "clock": room.options.clock,
    }


def _members(row: Row[Any]) -> list[str]:
    keys: list[str] = orjson.loads(row.members)
    return keys


def _json(value: object) -> str:
    return orjson.dumps(value).decode()
