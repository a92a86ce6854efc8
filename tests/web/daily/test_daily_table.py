"""One try at the day's deal, the same for everyone, and closed to everyone else."""

from concurrent.futures import ThreadPoolExecutor
from zoneinfo import ZoneInfo

import pytest
from sqlalchemy import select
from support.clocked_server import ClockedServer
from support.daily import Visitor, finish, plant, played_by
from support.players import Player, eventually, http, logged_moves, query, refusal
from support.server import Server

import kibic
from kibic.storage.daily.schema import daily_deals

HOUR = 3600
SEED = 2**200 + 7


def test_asking_again_or_at_once_gives_the_same_table_and_token(site):
    plant(site)
    anna = Visitor(site)
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: anna.post("/api/daily/makao").json(), range(4)))
    assert answers == [anna.post("/api/daily/makao").json()] * 4
    table = Player(site, answers[0]["id"], answers[0]["token"]).look()
    assert (table["seat"], table["daily"]) == (0, anna.daily()["day"])
    assert anna.daily()["table"] == table["id"] != Visitor(site).sit().table


def test_everyone_gets_the_same_cards_and_the_same_answers(site):
    deal = plant(site, seed=SEED)
    for player in (Visitor(site).sit(), Visitor(site).sit()):
        finish(player, "beginner")
        assert logged_moves(site.db, player.table) == played_by("beginner", deal)


def test_nothing_but_the_name_and_the_pace_can_change(site):
    plant(site)
    player = Visitor(site).sit()
    assert refusal(player.post("hint")) == (403, "no_hints")
    assert not player.look()["can_hint"]
    for changes in (
        {"hints": True},
        {"clock": 1},
        {"locked": False},
        {"listed": True},
        {"level": "beginner"},
    ):
        assert player.post("settings", **changes).status_code == 409, changes
    assert refusal(player.post("seat-link")) == (409, "daily_fixed")
    site.wait(200)
    assert refusal(player.post("cover", seat=0, idle=True)) == (409, "daily_fixed")
    assert player.do("rename", name="Anna")["seats"][0]["name"] == "Anna"
    assert player.do("settings", pace="slow")["options"]["pace"] == "slow"
    player.do("settings", pace="instant")
    finish(player)
    assert refusal(player.post("rematch")) == refusal(player.post("ready")) == (409, "daily_fixed")


@pytest.mark.parametrize("way_out", ["give-up", "leave"])
def test_walking_away_is_a_result_that_deleting_the_game_does_not_undo(site, way_out):
    plant(site)
    anna = Visitor(site)
    anna.sit().do(way_out)
    assert http.delete(f"{site.url}/api/me/games", headers=anna.headers).json() == {"forgotten": 1}
    assert refusal(anna.post("/api/daily/makao")) == (409, "daily_over")
    assert anna.daily()["outcome"]["result"]["gave_up"]


def test_nobody_else_reaches_the_table(site):
    plant(site)
    table, bela = Visitor(site).sit().table, Visitor(site)
    stranger = Player(site, table, headers=bela.headers)
    assert refusal(bela.get(f"/api/tables/{table}")) == (403, "private")
    assert refusal(stranger.post("join", watch=True)) == (403, "private")
    assert refusal(stranger.post("poll", reader="a", count=0)) == (403, "private")
    with stranger.socket() as socket:
        assert socket.next()["code"] == "private"
    assert bela.get(f"/t/{table}").headers["location"] == "/daily"


def test_the_cards_open_to_others_and_the_seed_to_anyone_only_when_the_day_ends(site):
    plant(site, seed=SEED)
    anna, bela = Visitor(site), Visitor(site)
    table = finish(anna.sit())
    match = f"/api/matches/{table['match']}"
    seen, secret = ["", "/frames", "/reviews/0"], ["/record", "/shuffle"]

    assert table["seed"] is None
    assert {bela.get(match + path).status_code for path in seen + secret} == {404}
    assert bela.post(f"{match}/retry", ply=0, seat=0).status_code == 404
    assert bela.get(f"/replay/{table['match']}").status_code == 404
    assert {refusal(anna.get(match + path)) for path in secret} == {(403, "sealed")}
    assert refusal(anna.post(f"{match}/retry", ply=0, seat=0)) == (403, "sealed")
    for path in [*(match + path for path in seen), "/api/me/games", "/api/daily/makao", "/api/me/data"]:
        assert str(SEED) not in anna.get(path).raise_for_status().text

    site.clock.set_by(12 * HOUR)
    assert {bela.get(match + path).status_code for path in seen + secret} == {200}
    assert str(SEED) in bela.get(f"{match}/record").text


def test_a_try_is_not_rated(site):
    plant(site)
    anna = Visitor(site)
    player = anna.sit()
    assert anna.get(f"/api/tables/{player.table}/rating").json()["reason"] == "chosen_deal"
    finish(player)
    assert anna.get(f"/api/tables/{player.table}/rating").json()["status"] == "unrated"
    assert anna.get("/api/me/progress").json()["ratings"] == {}


def test_a_game_over_midnight_keeps_the_cards_closed_and_is_ranked_for_its_day(site):
    plant(site)
    anna = Visitor(site)
    record, player, day = f"/api/matches/{Visitor(site).give_up()}/record", anna.sit(), anna.daily()["day"]
    site.clock.set_by(12.5 * HOUR)
    assert anna.get(record).status_code == 404
    finish(player)
    assert anna.get(record).status_code == 200
    assert (anna.daily()["outcome"], anna.daily()["earlier"]) == (None, day)
    assert (anna.daily(day=day)["outcome"]["place"], anna.daily()["streak"]) == (1, 1)


def test_a_game_finished_after_the_cards_opened_counts_but_has_no_place(site):
    plant(site)
    anna = Visitor(site)
    record, player, day = f"/api/matches/{Visitor(site).give_up()}/record", anna.sit(), anna.daily()["day"]
    site.clock.set_by(13 * HOUR + 1)
    assert anna.get(record).status_code == 200
    finish(player)
    daily = anna.daily(day=day)
    assert (daily["outcome"]["place"], daily["outcome"]["late"], daily["outcome"]["ranked"]) == (
        None,
        True,
        1,
    )
    assert daily["streak"] == 1


def test_an_unknown_game_or_day_is_refused(site):
    anna = Visitor(site)
    assert refusal(anna.post("/api/daily/poker")) == (404, "no_game")
    assert refusal(anna.get("/api/daily/makao", day="next")) == (422, "bad_request")


def test_a_deal_that_has_opened_is_not_played_again_in_a_new_time_zone(site):
    plant(site, zone=ZoneInfo("Etc/GMT-3"))
    anna = Visitor(site)
    day = anna.daily()["today"]
    # Ten at night by the server, and one in the morning where the deal was made.
    site.clock.set_by(10 * HOUR)
    assert anna.daily()["today"] > day


@pytest.mark.wide
def test_a_deal_is_picked_the_master_plays_it_and_the_next_is_picked_ahead(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        anna = Visitor(server)
        anna.give_up()
        assert eventually(lambda: anna.daily()["outcome"]["master"])["you_are"] == "behind"
        ahead = eventually(lambda: query(server.db, select(daily_deals.c.seed).filter_by(day="next")))
        server.clock.set_by(24 * HOUR)
        assert anna.sit().look()["seed_hash"] == kibic.seed_hash(int(ahead[0].seed))


@pytest.mark.wide
def test_two_nodes_give_one_deal_and_one_table(postgres, tmp_path):
    database = postgres.new_database()
    with Server(tmp_path, db=database) as one, Server(tmp_path, db=database) as other:
        anna, bela = Visitor(one), Visitor(other)

        def ask(server):
            return http.post(
                f"{server.url}/api/daily/fortuna", json={}, headers={"Cookie": anna.headers["Cookie"]}
            ).json()

        with ThreadPoolExecutor(4) as pool:
            answers = list(pool.map(ask, [one, other] * 2))
        assert answers == [answers[0]] * 4
        players = Player(one, answers[0]["id"], answers[0]["token"]), bela.sit("fortuna")
        for player in players:
            finish(player)
        assert logged_moves(database, players[0].table) == logged_moves(database, players[1].table)
        assert [row["place"] for row in anna.daily("fortuna")["outcome"]["best"]] == [1, 1]
    assert "Traceback" not in one.log() + other.log()
