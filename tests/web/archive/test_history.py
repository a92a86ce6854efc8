import time
from contextlib import closing

from sqlalchemy import MetaData, select, update
from support.finished import blundered_game, keep, play_to_the_end, played_out

import kibic
from kibic.records import read_record
from kibic.storage.archive import matches as archive
from kibic.storage.archive.schema import uploads
from kibic.storage.database import Database


def won_by(seat, name="makao", players=2):
    rules = {"deals": 1} if name == "fortuna" else None
    games = (
        played_out(kibic.new_game(name, players, seed, rules), ["beginner"] * players) for seed in range(99)
    )
    return next(game for game in games if game.winners == [seat])


def everything_in(server):
    with closing(Database(server.db)) as database, database.transaction() as connection:
        tables = MetaData()
        tables.reflect(connection)
        return repr([connection.execute(select(table)).all() for table in tables.sorted_tables])


def test_results_by_game_and_strongest_opponent(node, visit):
    client = visit(node)
    me, friend = ("Guest", client.secret), ("Friend", visit(node).secret)
    keep(node, won_by(0), [me, "steady"])
    keep(node, won_by(0), ["steady", me])
    keep(node, won_by(1, players=3), ["expert", me, "beginner"])
    keep(node, won_by(1, players=3), ["expert", friend, me])
    keep(node, won_by(0, "fortuna"), [me, "beginner"])
    keep(node, won_by(0), [friend, "steady"])
    practice = keep(node, blundered_game(), [me, "steady"])
    history = client.get("/api/me/games").json()
    assert [tuple(tally.values()) for tally in history["statistics"]] == [
        ("fortuna", "beginner", 1, 1, 0),
        ("makao", "steady", 2, 1, 0),
        ("makao", "expert", 1, 1, 0),
        ("makao", "people", 1, 0, 0),
    ]
    assert [game["won"] for game in history["games"]] == [False, True, False, True, False, True]
    assert [game["id"] for game in history["games"] if game["practice"]] == [practice]
    assert "browser" not in repr(history)


def test_older_games_come_twenty_at_a_time(server, visit):
    client = visit(server)
    kept = [keep(server, blundered_game(), [("", client.secret), "steady"], at) for at in range(21, 0, -1)]
    pages = [client.get(f"/api/me/games?skip={skip}").json() for skip in (0, 20)]
    assert [game["id"] for page in pages for game in page["games"]] == kept
    assert [page["more"] for page in pages] == [True, False]


def test_deleting_leaves_no_trace_of_a_game_against_bots(node, visit):
    table = node.stage("makao", 2, people={0: "Unforgettable"})
    client, match = visit(node, table.cookies[0]["value"]), play_to_the_end(node, table)
    unfinished = client.post("/api/tables", json={"game": "makao", "players": 2, "start": True}).json()["id"]
    assert client.post(f"/api/matches/{match}/reviews/0").json()["status"] == "running"
    assert client.delete("/api/me/games").json() == {"forgotten": 1}
    stored = everything_in(node)
    assert not [trace for trace in ("Unforgettable", match, table.id) if trace in stored]
    assert [one["id"] for one in client.get("/api/me/tables").json()["tables"]] == [unfinished]


def test_a_shared_game_stays_with_the_others_until_the_last_deletes_it(node, visit):
    first, second = visit(node), visit(node)
    seats = [("Guest", first.secret), ("Friend", second.secret)]
    match, other = keep(node, won_by(0), seats), keep(node, won_by(1), seats)
    assert visit(node).delete(f"/api/me/games/{match}").status_code == 404
    assert first.delete(f"/api/me/games/{match}").status_code == 200
    assert [game["id"] for game in first.get("/api/me/games").json()["games"]] == [other]
    assert [seat["name"] for seat in second.get(f"/api/matches/{match}").json()["seats"]] == [None, "Friend"]
    assert "Guest" not in second.get(f"/api/matches/{match}/record").text
    second.delete(f"/api/me/games/{match}")
    assert match not in everything_in(node)


def test_deleting_does_not_take_a_player_from_a_rematch(server, visit):
    table = server.stage("makao", 2)
    client = visit(server, table.cookies[0]["value"])
    play_to_the_end(server, table)
    client.post(f"/api/tables/{table.id}/rematch", json={})
    assert client.delete("/api/me/games").json() == {"forgotten": 1}
    assert client.get(f"/api/tables/{table.id}").json()["seat"] == 1


def test_uploads_expire_and_a_browser_keeps_only_its_latest(database_url):
    file = blundered_game().record().encode()
    with closing(Database.open(database_url)) as database, database.transaction(write=True) as connection:
        old = archive.store_upload(connection, "one", read_record(file), file)
        connection.execute(update(uploads).values(uploaded=time.time() - 31 * 86400))
        assert archive.find_match(connection, old) is None
        made = [archive.store_upload(connection, "other", read_record(file), file) for _ in range(32)]
        archive.drop_uploads_before(connection, archive.upload_cutoff(connection))
        assert set(connection.scalars(select(uploads.c.id))) == set(made[2:])
