import sqlite3
from contextlib import closing
from pathlib import Path

import orjson
from sqlalchemy import MetaData, select

from kibic.cli.database import copy
from kibic.storage.database import Database
from kibic.storage.players.devices import owner_of
from kibic.storage.players.inventory import BELONGINGS
from kibic.storage.players.schema import players, visits


def test_every_column_with_a_players_key_says_how_it_is_merged_downloaded_and_deleted(tmp_path):
    with closing(Database.open(f"{tmp_path}/kibic.db")) as database:
        stored = MetaData()
        stored.reflect(database.engine)
    columns = {str(column) for table in stored.tables.values() for column in table.c}
    keyed = {name for name in columns if name.endswith((".player", ".browser", "_player"))}
    assert keyed - {str(belonging.column) for belonging in BELONGINGS} == set()


def test_every_released_cookie_becomes_a_player_with_the_name_that_it_last_gave(database_url, tmp_path):
    def room(*people):
        return orjson.dumps({"members": [{"browser": key, "name": name} for key, name in people]}).decode()

    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(Path(__file__).with_name("formats").joinpath("2.sql").read_text(encoding="utf-8"))
        released = {key for (key,) in old.execute("SELECT browser FROM sitters")}
        released |= {key for (key,) in old.execute("SELECT browser FROM match_seats") if key}
        entries = [
            ("first", 0, "room", room(("anna", "Ana"), (None, "A program")), 10),
            ("second", 0, "room", room(("anna", "Anna")), 20),
            ("first", 1, "room", room(("anna", "Ana"), ("onlooker", "Kibic")), 30),
            ("first", 2, "room", "{damaged", 40),
        ]
        old.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?)", entries)
        old.execute("INSERT INTO uploads VALUES ('u', 'uploader', 'makao', 2, x'00', 50)")
        old.execute("INSERT INTO matches VALUES ('m', 'gone', 'makao', 2, '{}', '1', NULL, '', 5, 6)")
        old.execute("INSERT INTO match_seats VALUES ('m', 0, 0, 'person', 'Béla', NULL, 'bela', 1)")
        old.commit()
    copy(str(tmp_path / "old.db"), database_url)
    with closing(Database.open(database_url)) as database, database.transaction() as connection:
        names = dict(connection.execute(select(players.c.key, players.c.name)).all())
        added = {"anna": "Anna", "onlooker": "Kibic", "uploader": "", "bela": "Béla"}
        assert released
        assert released <= names.keys()
        assert added.items() <= names.items()
        owners = {key: owner_of(connection, key) for key in names}
        assert all(owner.key == key and owner.seen for key, owner in owners.items())
        annas = connection.scalars(select(visits.c.table_id).where(visits.c.player == "anna"))
        assert set(annas) == {"first", "second"}
