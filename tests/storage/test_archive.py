"""The archive's part of database format 2, which must open for ever."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from kibic.cli.backup import copy
from kibic.coach.review import Review
from kibic.coach.wording import explain_mistake
from kibic.locales import translator
from kibic.records.verifying import checked_game
from kibic.storage.archive.matches import find_match
from kibic.storage.archive.reviews import review_state
from kibic.storage.database import Database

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
