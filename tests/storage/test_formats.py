"""Databases open for ever. formats/N.sql was written by a release at format N, and is never edited.

formats/N.json has what that release showed to the holder of each token. From format 3, formats/N-site.json
has what it answered to some cookies, and when. formats/remake.py writes all three.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select
from support.clocked_server import ClockedServer
from support.devices import Device
from support.manual_clock import ManualClock
from support.players import Player, eventually

from kibic.cli.database import copy
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.workers import WorkerPool
from kibic.storage.database import Database
from kibic.storage.store import SqlStore
from kibic.tables.keys import Caller, fingerprint
from kibic.web.callers import COOKIE

FORMATS = Path(__file__).with_name("formats")
DUMPS = sorted(FORMATS.glob("*.sql"), key=lambda dump: int(dump.stem))
SITES = sorted(FORMATS.glob("*-site.json"))


def loaded(dump, path):
    database = sqlite3.connect(path)
    database.executescript(dump.read_text(encoding="utf-8"))
    return closing(database)


async def check_tables(database, expected):
    store = SqlStore(database)
    for known in expected.values():
        table = await TableRegistry(Node(store, WorkerPool(1), ManualClock())).open(known["id"])
        shown = json.loads(table.describe(Caller(fingerprint(known["token"]))))
        assert trimmed_to(known["table"], shown) == known["table"]
        assert [[seat["name"], seat["level"], seat["wins"]] for seat in shown["seats"]] == known["seats"]
    await store.close()


def trimmed_to(old, new):
    """Later releases may add fields."""
    if isinstance(old, list) and len(old) == len(new):
        return [trimmed_to(*pair) for pair in zip(old, new, strict=True)]
    return {name: trimmed_to(old[name], new[name]) for name in old} if isinstance(old, dict) else new


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_an_old_database_restores_upgrades_and_shows_the_same_tables(dump, database_url, tmp_path):
    with loaded(dump, tmp_path / "old.db"):
        copy(str(tmp_path / "old.db"), database_url)
    with closing(Database.open(database_url)) as database:
        asyncio.run(check_tables(database, json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_upgrading_changes_no_stored_value(dump, database_url, tmp_path):
    with loaded(dump, tmp_path / "old.db") as old:
        copy(str(tmp_path / "old.db"), database_url)
        with closing(Database.open(database_url)) as database, database.transaction() as connection:
            metadata = MetaData()
            metadata.reflect(connection)
            for name, table in metadata.tables.items():
                columns = [row[1] for row in old.execute(f"PRAGMA table_info({name})")]
                if columns and name != "alembic_version":
                    after = connection.execute(select(*[table.c[column] for column in columns]))
                    assert {tuple(row) for row in after} == set(old.execute(f"SELECT * FROM {name}"))


@pytest.mark.parametrize("path", SITES, ids=lambda path: path.stem)
def test_players_find_all_that_they_had_in_an_old_database(path, database_url, tmp_path):
    site = json.loads(path.read_text(encoding="utf-8"))
    with loaded(path.with_name(path.name.replace("-site.json", ".sql")), tmp_path / "old.db"):
        copy(str(tmp_path / "old.db"), database_url)
    server = ClockedServer(database_url)
    server.clock.set_by(site["at"] - server.now())
    with server:
        for name, known in site["browsers"].items():
            device = Device(server, {"name": COOKIE, "value": known["cookie"]})
            for route, answer in known["answers"].items():
                assert trimmed_to(answer, device.get(route)) == answer, (name, route)
        recovered = Device(server).do("POST", "/me/claim", secret=site["recovery_code"])
        assert recovered["id"] == site["browsers"]["anna"]["answers"]["/me"]["id"]
        dropped = Player(server, site["cut_short"]["id"], site["cut_short"]["token"])
        eventually(lambda: dropped.post("resume").status_code == 401)


def test_the_newest_dump_has_todays_schema_and_rows_in_every_table(tmp_path):
    """If the format is released, add a migration. Either way, run formats/remake.py."""
    Database.open(f"sqlite:///{tmp_path}/new.db").close()
    with loaded(DUMPS[-1], ":memory:") as old, closing(sqlite3.connect(tmp_path / "new.db")) as new:
        for query in ("SELECT name, sql FROM sqlite_master", "SELECT * FROM alembic_version"):
            assert set(old.execute(query)) == set(new.execute(query))
        names = [name for (name,) in old.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        assert [name for name in names if not old.execute(f"SELECT 1 FROM {name}").fetchone()] == []
