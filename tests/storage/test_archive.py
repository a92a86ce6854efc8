"""The archive's part of database formats 2 and 3, which must open for ever."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from sqlalchemy import select

from kibic.cli.database import copy
from kibic.coach.review import Review
from kibic.coach.wording import explain_mistake
from kibic.locales import translator
from kibic.records.verifying import checked_game
from kibic.storage.archive import history
from kibic.storage.archive.matches import find_match
from kibic.storage.archive.reviews import review_state
from kibic.storage.archive.schema import uploads
from kibic.storage.database import Database
from kibic.storage.scorepads import pad_of
from kibic.tables.keys import fingerprint

MATCH, UPLOAD = "x6xzkjge8bk79h", "cs9xd2ed4aspce"


def test_old_matches_uploads_and_reviews_open(database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript((Path(__file__).with_name("formats") / "2.sql").read_text(encoding="utf-8"))
        old.execute("UPDATE uploads SET uploaded = ?", [time.time()])
    copy(str(tmp_path / "old.db"), database_url)
    with closing(Database.open(database_url)) as database, database.transaction() as connection:
        match, upload = find_match(connection, MATCH), find_match(connection, UPLOAD)
        (mistake,) = Review.from_dict(json.loads(review_state(connection, UPLOAD, 0).result)).mistakes
    assert match.players[checked_game(match.record).winners[0]].name == "North"
    assert upload.record.names == {0: "Guest"}
    assert explain_mistake(upload.record, mistake, translator("en")) == (
        "The next player has no cards left, and goes out unless you give them a penalty.",
        "Winning chance: 49% with the better move, 0% as played.",
    )


def upgraded(version, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old, old:
        old.executescript(
            (Path(__file__).with_name("formats") / f"{version}.sql").read_text(encoding="utf-8")
        )
        old.execute("UPDATE uploads SET uploaded = ?", [time.time()])
        if version >= 3:
            old.execute("UPDATE scorepads SET updated = ?", [time.time()])
    copy(str(tmp_path / "old.db"), database_url)
    return closing(Database.open(database_url))


def test_a_history_from_format_2_is_listed_and_counted(database_url, tmp_path):
    with upgraded(2, database_url, tmp_path) as database, database.transaction() as connection:
        browser = find_match(connection, MATCH).players[0].browser
        (game,) = history.past_games(connection, browser, 0, 20)
        (upload,) = history.uploads_of(connection, connection.scalar(select(uploads.c.browser)))
    assert (game["id"], game["won"], game["left"], game["place"]) == (MATCH, True, None, None)
    assert (upload["id"], upload["names"][0]) == (UPLOAD, "Guest")


def test_former_players_and_score_pads_of_format_3_open(database_url, tmp_path):
    browser = fingerprint("N" * 43)
    with upgraded(3, database_url, tmp_path) as database, database.transaction() as connection:
        (game,) = history.past_games(connection, browser, 0, 20)
        match = find_match(connection, game["id"])
        assert [one["left"] for one in history.games_left(connection, browser, 20)] == ["left"]
        assert [one["title"] for one in history.uploads_of(connection, browser)] == ["At the lake"]
        assert json.loads(pad_of(connection, browser).pad)["names"] == ["Guest", ""]
    assert [(one.name, one.reason) for one in match.former] == [("North", "gave_up")]
    assert match.substitutes[0].reason == "clock"
