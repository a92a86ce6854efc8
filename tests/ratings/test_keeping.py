"""Ratings through failures, time, several nodes, merging and deleting."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update
from support.clocked_server import ClockedServer
from support.players import eventually, query, refusal
from support.rated import Person, RatedTable, stake, write
from support.server import Server

from kibic.ratings.model import MODEL, Rating
from kibic.storage import retention
from kibic.storage.ratings import match
from kibic.storage.ratings.abandoning import ABANDONED_DAYS
from kibic.storage.ratings.schema import rated_seats, ratings
from kibic.storage.safety.closures import close_table
from kibic.storage.safety.schema import bans
from kibic.storage.schema import tables
from kibic.web import upkeep

BAN = {"id": "", "name": "", "note": "", "at": 0}


def test_a_result_and_its_ratings_are_one_transaction(tmp_path, monkeypatch):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        both = [Person(server), Person(server)]
        table = RatedTable(both).play(-1)
        seat, move = table.moves[-1]
        with monkeypatch.context() as patch:
            patch.setattr(match.RatedMatch, "save", lambda _: 1 / 0)
            assert table.seats[seat].post("moves", revision=table.made, move=move).status_code == 503
        assert not table.seats[0].look()["is_over"]
        assert [person.rating() for person in both] == [None, None]
        table.play()
        assert [person.rating()["games"] for person in both] == [1, 1]


def test_an_abandoned_match_is_lost_by_whoever_kept_it_waiting(tmp_path, monkeypatch):
    monkeypatch.setattr(upkeep, "SWEEP_SECONDS", 1)
    monkeypatch.setattr(retention, "LONGEST_SILENCE", 1)
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        alone, patient, *three = [Person(server) for _ in range(5)]
        lone_table, table = alone.host(start=True), RatedTable(three).play(1)
        recent = patient.host(start=True)

        def age(db):
            long_ago = server.now() - ABANDONED_DAYS * 86400 - 60
            db.execute(update(rated_seats).values(at=long_ago))
            db.execute(update(tables).where(tables.c.id != recent.table).values(updated=long_ago))

        write(server, age)
        eventually(lambda: server.wait(1) or (alone.rating() and three[table.moves[1][0]].rating()))
        assert stake(recent) == ("rated", None)
        recent.do("give-up")
        assert stake(lone_table) == ("counted", "abandoned")
        assert sorted(table.stakes()) == [("counted", "abandoned"), *[("unrated", "unfinished")] * 2]
        lone_table.do("give-up")
        assert alone.rating()["games"] == 1
        assert query(server.db, select(rated_seats).where(rated_seats.c.player.is_(None))) == []


def test_a_table_that_the_operator_closes_costs_nobody_anything(server):
    person = Person(server)
    table = person.host(start=True).table
    write(server, lambda db: close_table(db, table))
    [seat] = query(server.db, select(rated_seats).where(rated_seats.c.table_id == table))
    assert (seat.open, seat.after, person.rating()) == (False, None, None)


@pytest.mark.wide
@pytest.mark.postgres
def test_matches_that_end_at_once_on_two_nodes_all_count(postgres, tmp_path):
    url = postgres.new_database()
    with Server(tmp_path, db=url) as one, Server(tmp_path, db=url) as other:
        both = [Person(one), Person(one)]
        matches = [RatedTable(both[:: 1 if n % 4 < 2 else -1]) for n in range(24)]
        leavers = [table.seats[0].at((one, other)[n % 2]) for n, table in enumerate(matches)]
        for leaver in leavers:
            leaver.look()
            leaver.headers.pop("Origin")
        with ThreadPoolExecutor(len(leavers)) as pool:
            list(pool.map(lambda leaver: leaver.do("leave"), leavers))
        for person in both:
            assert person.rating()["games"] == len(matches)
            steps = query(url, select(rated_seats).where(rated_seats.c.player == person.key))
            [last] = query(url, select(ratings).where(ratings.c.player == person.key))
            # Each change began where another ended.
            assert sorted([1500, *(s.after for s in steps)]) == sorted(
                [last.mean, *(s.before for s in steps)]
            )
        both[0].call("PUT", "/me/leaderboard", on_leaderboard=True).raise_for_status()
        write(one, lambda db: db.execute(update(ratings).values(provisional=False)))
        assert len(both[1].get("/leaderboard/makao")["leaders"]) == 1
        assert [rival["ahead"] for rival in both[0].get("/me/progress")["rivals"]] == [12]


def test_linked_devices_share_one_rating_and_their_running_matches(server):
    phone, laptop = Person(server).has_earned(Rating(1600, 50), 40), Person(server)
    laptop.has_earned(Rating(1400, 150), 3).has_earned(Rating(1300, 90), 9, "fortuna")
    running = laptop.host(start=True)
    RatedTable([phone, laptop])
    secret = phone.call("POST", "/me/link").json()["secret"]
    merged = laptop.call("POST", "/me/claim", secret=secret).raise_for_status().json()["ratings"]
    expected = round(MODEL.combined(Rating(1600, 50), Rating(1400, 150)).mean)
    assert {game: (one["rating"], one["games"]) for game, one in merged.items()} == {
        "makao": (expected, 43),
        "fortuna": (1300, 9),
    }
    phone.at(running.table).do("give-up")
    assert laptop.rating()["games"] == 44
    assert query(server.db, select(ratings).where(ratings.c.player == laptop.key)) == []


def test_a_deleted_player_leaves_no_rating_and_spoils_no_match(server):
    stayer, quitter = Person(server), Person(server).has_earned(Rating(1600, 50))
    RatedTable([stayer, quitter])
    quitter.call("DELETE", "/me").raise_for_status()
    for table in (ratings, rated_seats):
        assert query(server.db, select(table).where(table.c.player == quitter.key)) == []
    assert stayer.rating()["rating"] > 1500


def test_the_leaderboard_has_only_settled_players_who_joined(server):
    best, second, shy, fresh, banned = everyone = [
        Person(server, name).has_earned(rating, game="fortuna")
        for name, rating in {
            "Best": Rating(2900, 50),
            "<b>Second": Rating(2800, 50),
            "Shy": Rating(3000, 50),
            "Fresh": Rating(3000, 120),
            "Banned": Rating(3000, 50),
        }.items()
    ]
    for person in (best, second, fresh, banned):
        person.call("PUT", "/me/leaderboard", on_leaderboard=True).raise_for_status()
    write(server, lambda db: db.execute(bans.insert(), BAN | {"player": banned.key}))
    board = second.get("/leaderboard/fortuna")
    lines = [(one["place"], one["name"], one["rating"], one["is_you"]) for one in board["leaders"]]
    assert lines[:2] == [(1, best.name, 2900, False), (2, second.name, 2800, True)]
    assert not any(person.key in str(board) for person in everyone)
    best.call("PUT", "/me/leaderboard", on_leaderboard=False)
    assert shy.get("/leaderboard/fortuna")["leaders"][0]["name"] == second.name
    assert refusal(shy.call("GET", "/leaderboard/chess")) == (404, "no_game")
    assert refusal(shy.call("PUT", "/me/leaderboard", on_leaderboard="perhaps"))[0] == 422
