import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support.clocked_server import ClockedServer
from support.devices import Device

from kibic.cli.database import copy
from kibic.tables.keys import fingerprint, new_secret

DUMP = Path(__file__).parents[2] / "storage/formats/2.sql"
# Two cookies in the dump. Both have a running table, and the first has also won a match.
WINNER = "6a5bef55a4f758b8a94f01fd5b14d255ea46c95bb2196fed3c14740a962a7f43"
SITTER = "9885c88d6f8e81ab6e518678ea6614c31351b6b4a9361ce96d1a1a9b6c556e4a"


@pytest.mark.wide
def test_released_cookies_keep_their_seats_and_history_and_can_be_merged(database_url, tmp_path):
    dump, secrets = DUMP.read_text(encoding="utf-8"), {WINNER: new_secret(), SITTER: new_secret()}
    for stored, secret in secrets.items():
        dump = dump.replace(stored, fingerprint(secret))
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump)
    copy(str(tmp_path / "old.db"), database_url)
    with ClockedServer(database_url) as server:
        winner, sitter = (Device(server, {"name": "kibic_browser", "value": one}) for one in secrets.values())
        assert winner.get("/me")["name"] == "North"
        seat = sitter.at("q49avw3ng8m8xx").look()["seat"]
        assert seat is not None
        sitter.become(winner)
        for device in (winner, sitter):
            assert [game["id"] for game in device.get("/me/games")["games"]] == ["x6xzkjge8bk79h"]
            assert device.tables() == {"q49avw3ng8m8xx", "3ca69hfk7nn457"}
            assert device.at("q49avw3ng8m8xx").look()["seat"] == seat
