"""Finished matches and uploaded records. A running match is not here, so nothing here can betray one."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, insert, select

from kibic.records import Record, read_record
from kibic.records.record import numbered
from kibic.storage.archive.schema import reviews, uploads
from kibic.storage.database import now_in
from kibic.storage.schema import match_seats, matches
from kibic.tables.keys import is_id, new_id

UPLOADS_KEPT = 30
UPLOAD_DAYS = 30


class Player(NamedTuple):
    """Who held a seat when a match ended. `browser` is the fingerprint of their cookie."""

    kind: str
    name: str | None
    level: str | None
    chair: int
    browser: str | None


@dataclass(frozen=True)
class ArchivedMatch:
    """A finished match or an uploaded record."""

    record: Record
    players: Sequence[Player]
    #: When it ended, or was uploaded.
    at: float
    #: An upload's bytes.
    file: bytes | None = None


def find_match(connection: Connection, match_id: str) -> ArchivedMatch | None:
    """Return the finished match or unexpired upload with this id, if there is one."""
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
    return ArchivedMatch(record, players_of(connection, [match_id])[match_id], match.finished)


def players_of(connection: Connection, match_ids: Sequence[str]) -> dict[str, list[Player]]:
    """Return each match's players, in the order of their seats."""
    players: dict[str, list[Player]] = {match_id: [] for match_id in match_ids}
    query = select(match_seats).where(match_seats.c.match_id.in_(match_ids)).order_by(match_seats.c.seat)
    for row in connection.execute(query):
        players[row.match_id].append(Player(row.kind, row.name, row.level, row.chair, row.browser))
    return players


def store_upload(connection: Connection, browser: str, record: Record, file: bytes) -> str:
    """Store an upload and return its id. The browser's oldest past its share are deleted."""
    upload_id, now = new_id(), now_in(connection)
    row = {"id": upload_id, "browser": browser, "game": record.game, "players": record.players}
    connection.execute(insert(uploads), {**row, "record": file, "uploaded": now})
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
    return now_in(connection) - UPLOAD_DAYS * 86400


def _find_upload(connection: Connection, upload_id: str) -> ArchivedMatch | None:
    query = select(uploads).where(uploads.c.id == upload_id, uploads.c.uploaded >= upload_cutoff(connection))
    upload = connection.execute(query).first()
    if upload is None:
        return None
    record = read_record(bytes(upload.record))
    players = [Player("person", record.names.get(seat), None, seat, None) for seat in range(record.players)]
    return ArchivedMatch(record, players, upload.uploaded, bytes(upload.record))
