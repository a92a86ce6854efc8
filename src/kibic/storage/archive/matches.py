"""Finished matches and uploaded records. A running match is not here, so nothing here can betray one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, delete, insert, select

from kibic.records import Record, read_record
from kibic.records.record import numbered
from kibic.storage.archive.schema import reviews, uploads
from kibic.storage.daily.deals import is_sealed
from kibic.storage.database import now_in
from kibic.storage.schema import former_players, match_seats, matches
from kibic.tables.keys import is_id, new_id
from kibic.tables.results import Reason
from kibic.tables.substitutes import Substitute
from kibic.tables.timing import DAY_SECONDS
from kibic.text import one_line

UPLOADS_KEPT = 30
UPLOAD_DAYS = 30
LONGEST_TITLE = 120


class Player(NamedTuple):
    """Who held a seat when a match ended. `browser` is the fingerprint of their cookie."""

    kind: str
    name: str | None
    level: str | None
    chair: int
    browser: str | None


class FormerPlayer(NamedTuple):
    """Who held `seat` until `until` moves had been made. `place` is None if it was no result for them."""

    seat: int
    kind: str
    name: str | None
    level: str | None
    chair: int
    browser: str | None
    until: int
    reason: Reason
    place: int | None


@dataclass(frozen=True)
class ArchivedMatch:
    """A finished match or an uploaded record."""

    record: Record
    players: Sequence[Player]
    #: When it ended, or was uploaded.
    at: float
    #: An upload's bytes.
    file: bytes | None = None
    #: In the order that they went.
    former: Sequence[FormerPlayer] = ()
    #: The moves that a seat's holder did not make, by their index.
    substitutes: Mapping[int, Substitute] = field(default_factory=dict)
    #: If it was the deal of that day.
    day: str | None = None
    #: Others are still playing these cards, so the seed must not be sent, even to its own player.
    sealed: bool = False


def find_match(connection: Connection, match_id: str, reader: str | None = None) -> ArchivedMatch | None:
    """Return the finished match or unexpired upload with this id, if there is one.

    A `sealed` match is found only if `reader` is the key of its own player.
    """
    if not is_id(match_id):
        return None
    match = connection.execute(select(matches).where(matches.c.id == match_id)).first()
    if match is None:
        return _find_upload(connection, match_id)
    record = Record(
        match.game,
        match.players,
        orjson.loads(match.rules),
        int(match.seed),
        orjson.loads(match.start) if match.start else None,
        numbered(match.moves.splitlines()),
        date=datetime.fromtimestamp(match.finished, UTC).date().isoformat(),
    )
    players = players_of(connection, [match_id])[match_id]
    former = former_players_of(connection, [match_id])[match_id]
    sealed = match.day is not None and is_sealed(connection, match.day, match.game)
    holders = {one.browser for one in players} | {one.browser for one in former}
    if sealed and (reader is None or reader not in holders):
        return None
    return ArchivedMatch(
        record,
        players,
        match.finished,
        former=former,
        day=match.day,
        sealed=sealed,
        substitutes={int(n): Substitute(*one) for n, one in orjson.loads(match.played_for or "{}").items()},
    )


def players_of(connection: Connection, match_ids: Sequence[str]) -> dict[str, list[Player]]:
    """Return each match's players, in the order of their seats."""
    players: dict[str, list[Player]] = {match_id: [] for match_id in match_ids}
    query = select(match_seats).where(match_seats.c.match_id.in_(match_ids)).order_by(match_seats.c.seat)
    for row in connection.execute(query):
        players[row.match_id].append(Player(row.kind, row.name, row.level, row.chair, row.browser))
    return players


def former_players_of(connection: Connection, match_ids: Sequence[str]) -> dict[str, list[FormerPlayer]]:
    """Return who left each match's seats, in the order that they went."""
    former: dict[str, list[FormerPlayer]] = {match_id: [] for match_id in match_ids}
    columns = former_players.c
    query = select(columns.match_id, *(columns[name] for name in FormerPlayer._fields))
    for match_id, *rest in connection.execute(
        query.where(columns.match_id.in_(match_ids)).order_by(columns.sequence, columns.seat)
    ):
        former[match_id].append(FormerPlayer(*rest))
    return former


def summary_of(record: Record, file_name: str = "") -> dict[str, Any]:
    """Return what tells an upload from the others in a list."""
    title = record.notes.get("Event") or record.notes.get("Note") or ""
    return {
        "names": [record.names.get(seat) for seat in range(record.players)],
        "title": one_line(title)[:LONGEST_TITLE],
        "file_name": one_line(file_name)[:LONGEST_TITLE],
        "date": record.date,
        "moves": len(record.moves),
    }


def store_upload(
    connection: Connection, browser: str, record: Record, file: bytes, file_name: str = ""
) -> str:
    """Store an upload and return its id. The browser's oldest past its share are deleted."""
    upload_id, now = new_id(), now_in(connection)
    row = {"id": upload_id, "browser": browser, "game": record.game, "players": record.players}
    summary = orjson.dumps(summary_of(record, file_name)).decode()
    connection.execute(insert(uploads), {**row, "summary": summary, "record": file, "uploaded": now})
    own = select(uploads.c.id).where(uploads.c.browser == browser).order_by(uploads.c.uploaded.desc())
    drop_uploads(connection, connection.scalars(own.offset(UPLOADS_KEPT)).all())
    return upload_id


def drop_uploads(connection: Connection, upload_ids: Sequence[str]) -> None:
    """Delete these uploads and their reviews."""
    connection.execute(delete(uploads).where(uploads.c.id.in_(upload_ids)))
    connection.execute(delete(reviews).where(reviews.c.match_id.in_(upload_ids)))


def drop_uploads_before(connection: Connection, cutoff: float) -> None:
    """Delete up to 200 uploads that were made before `cutoff`."""
    expired = select(uploads.c.id).where(uploads.c.uploaded < cutoff).limit(200)
    drop_uploads(connection, connection.scalars(expired).all())


def upload_cutoff(connection: Connection) -> float:
    """Return the time before which an upload has expired."""
    return now_in(connection) - UPLOAD_DAYS * DAY_SECONDS


def _find_upload(connection: Connection, upload_id: str) -> ArchivedMatch | None:
    query = select(uploads).where(uploads.c.id == upload_id, uploads.c.uploaded >= upload_cutoff(connection))
    upload = connection.execute(query).first()
    if upload is None:
        return None
    record = read_record(bytes(upload.record))
    players = [Player("person", record.names.get(seat), None, seat, None) for seat in range(record.players)]
    return ArchivedMatch(record, players, upload.uploaded, bytes(upload.record))
