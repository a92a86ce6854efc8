"""Databases open for ever. formats/N.sql was written by a release at format N, and is never edited.

formats/N.json has what that release showed to the holder of each token.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from kibic.cli.database import copy
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.workers import WorkerPool
from kibic.storage.archive.schema import metadata
from kibic.storage.database import Database
from kibic.storage.store import SqlStore
from kibic.tables.keys import Caller, fingerprint

DUMPS = sorted(Path(__file__).with_name("formats").glob("*.sql"))


async def check_tables(database, expected):
    store = SqlStore(database)
    for known in expected.values():
        table = await TableRegistry(Node(store, WorkerPool(1), Clock())).open(known["id"])
        shown = json.loads(table.describe(Caller(fingerprint(known["token"]))))
        assert trimmed_to(known["table"], shown) == known["table"]
        assert [[seat["name"], seat["level"], seat["wins"]] for seat in shown["seats"]] == known["seats"]
    await store.close()


def trimmed_to(old, new):
    """Later releases may add fields."""
    return {name: trimmed_to(old[name], new[name]) for name in old} if isinstance(old, dict) else new


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_an_old_database_restores_upgrades_and_shows_the_same_tables(dump, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    copy(str(tmp_path / "old.db"), database_url)
    with closing(Database.open(database_url)) as database:
        asyncio.run(check_tables(database, json.loads(dump.with_suffix(".json").read_text(encoding="utf-8"))))


@pytest.mark.parametrize("dump", DUMPS, ids=lambda dump: dump.stem)
def test_upgrading_changes_no_stored_value(dump, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
        copy(str(tmp_path / "old.db"), database_url)
        with closing(Database.open(database_url)) as database, database.transaction() as connection:
            for name, table in metadata.tables.items():
                columns = [row[1] for row in old.execute(f"PRAGMA table_info({name})")]
                if columns:
                    after = connection.execute(select(*[table.c[column] for column in columns]))
                    assert {tuple(row) for row in after} == set(old.execute(f"SELECT * FROM {name}"))
