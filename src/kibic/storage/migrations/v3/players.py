"""Players and their devices. Every cookie that is stored anywhere becomes a player."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

import orjson
from alembic import op
from sqlalchemy import Column, Connection, Double, Table, Text, text

ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Trace(NamedTuple):
    """One mention of a cookie's fingerprint."""

    key: str
    at: float
    name: str | None = None
    table_id: str | None = None


def upgrade() -> None:
    players = op.create_table(
        "players",
        Column("key", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("name", Text, nullable=False),
        Column("face", Text),
        Column("created", Double, nullable=False),
        Column("seen", Double, nullable=False),
    )
    op.create_index("players_by_id", "players", ["id"], unique=True)
    op.create_index("players_by_age", "players", ["seen"])
    devices = op.create_table(
        "devices",
        Column("device", Text, primary_key=True),
        Column("id", Text, nullable=False),
        Column("player", Text),
        Column("label", Text, nullable=False),
        Column("added", Double, nullable=False),
        Column("seen", Double, nullable=False),
    )
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_table(
        "player_secrets",
        Column("fingerprint", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("kind", Text, nullable=False),
        Column("device", Text, nullable=False),
        Column("made", Double, nullable=False),
    )
    op.create_index("player_secrets_by_player", "player_secrets", ["player"])
    op.create_table(
        "preferences",
        Column("player", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("value", Text, nullable=False),
    )
    visits = op.create_table(
        "visits", Column("table_id", Text, primary_key=True), Column("player", Text, primary_key=True)
    )
    op.create_index("visits_by_player", "visits", ["player"])
    op.create_table(
        "merges",
        Column("former", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("device", Text, nullable=False),
    )
    op.create_table(
        "revocations", Column("device", Text, primary_key=True), Column("player", Text, nullable=False)
    )
    op.create_table(
        "spare_pads",
        Column("id", Text, primary_key=True),
        Column("player", Text, nullable=False),
        Column("pad", Text, nullable=False),
        Column("updated", Double, nullable=False),
    )
    op.create_index("spare_pads_by_player", "spare_pads", ["player"])
    _fill(players, devices, visits)


def _fill(players: Table, devices: Table, visits: Table) -> None:
    first: dict[str, float] = {}
    last: dict[str, float] = {}
    names: dict[str, tuple[float, str]] = {}
    visited: set[tuple[str, str]] = set()
    for key, at, name, table_id in _traces(op.get_bind()):
        first[key], last[key] = min(at, first.get(key, at)), max(at, last.get(key, at))
        if name and at >= names.get(key, (at, ""))[0]:
            names[key] = at, name
        if table_id:
            visited.add((table_id, key))
    op.bulk_insert(
        players,
        [
            {
                "key": key,
                "id": _new_id(),
                "name": names.get(key, (0, ""))[1],
                "created": at,
                "seen": last[key],
            }
            for key, at in first.items()
        ],
    )
    op.bulk_insert(
        devices,
        [
            {"device": key, "id": _new_id(), "player": key, "label": "", "added": at, "seen": last[key]}
            for key, at in first.items()
        ],
    )
    op.bulk_insert(visits, [{"table_id": table_id, "player": key} for table_id, key in visited])


def _traces(connection: Connection) -> Iterator[Trace]:
    for query in (
        "SELECT browser, updated, NULL, table_id FROM sitters JOIN tables ON id = table_id",
        "SELECT browser, started, name FROM match_seats JOIN matches ON id = match_id WHERE browser <> ''",
        "SELECT browser, finished FROM match_seats JOIN matches ON id = match_id WHERE browser <> ''",
        "SELECT browser, uploaded FROM uploads",
    ):
        yield from (Trace(*row) for row in connection.execute(text(query)))
    rooms = text(
        "SELECT table_id, kind, data, at FROM log WHERE kind IN ('room', 'match') ORDER BY table_id, sequence"
    )
    known: dict[tuple[str, str], str] = {}
    for table_id, kind, data, at in connection.execute(rooms.execution_options(yield_per=1000)):
        with suppress(ValueError, LookupError, TypeError):  # A damaged entry must not stop the upgrade.
            for key, name in _people(orjson.loads(data), kind):
                # A name dates from when it was given: the others at an old table keep writing it down.
                is_new = known.get((table_id, key)) != name
                known[table_id, key] = name
                yield Trace(key, at, name if is_new else None, table_id)


def _people(data: Any, kind: str) -> list[tuple[str, str]]:
    members = (data["room"] if kind == "match" else data)["members"]
    return [(one["browser"], str(one["name"])) for one in members if isinstance(one["browser"], str)]


def _new_id() -> str:
    return "".join(secrets.choice(ID_LETTERS) for _ in range(14))
