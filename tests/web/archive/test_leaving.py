import json
import re
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import MetaData, select
from support.clocked_server import ClockedServer
from support.finished import blundered_game, keep, play_to_the_end, played_out
from support.players import eventually, staged
from support.server import Server
from support.stacking import stacked
from websockets.sync.client import connect

import kibic
from kibic.locales import translator
from kibic.records import read_record
from kibic.storage.database import Database
from kibic.web.archive.record_names import bot_names

PEOPLE = {0: "Stayer", 1: "Leaver"}


def gathered(node, visit, **staging):
    table = node.stage(**{"game": "makao", "players": 2, "people": PEOPLE} | staging)
    return (
        table,
        f"/api/tables/{table.id}",
        [visit(node, cookie["value"]) for cookie in table.cookies.values()],
    )


def move(client, path, text=None):
    now = client.get(path).json()
    body = {"revision": now["revision"], "move": text or now["legal_moves"][0]}
    return client.post(f"{path}/moves", json=body).raise_for_status().json()


def tallies(client):
    return [tuple(tally.values())[:4] for tally in client.get("/api/me/games").json()["statistics"]]


def everything_shared(server):
    """All but the players' own profiles, which go with the player and not with their history."""
    with closing(Database(server.db)) as database, database.transaction() as connection:
        tables = MetaData()
        tables.reflect(connection)
        others = [table for table in tables.sorted_tables if table.name != "players"]
        return repr([connection.execute(select(table)).all() for table in others])


def test_a_leaver_keeps_the_loss_and_their_moves(node, visit):
    table, path, (stayer, leaver) = gathered(
        node, visit, position=stacked("makao", ["5H 6H 9C", "KH 4D 8S"], "7H")
    )
    move(stayer, path, "play 5H")
    match = move(leaver, path, "play KH")["match"]
    leaver.post(f"{path}/leave", json={}).raise_for_status()
    history = leaver.get("/api/me/games").json()
    assert history["games"] == []
    assert [(game["id"], game["left"], game["place"]) for game in history["left"]] == [(match, "left", 2)]
    assert leaver.get(f"/api/matches/{match}").status_code == 404

    del table.tokens[1]
    play_to_the_end(node, table)
    history = leaver.get("/api/me/games").json()
    assert history["left"] == []
    assert [(game["id"], game["won"], game["left"]) for game in history["games"]] == [(match, False, "left")]
    kept = leaver.get(f"/api/matches/{match}").json()
    assert [(one["seat"], one["name"], one["until"], one["mine"]) for one in kept["former"]] == [
        (1, "Leaver", 2, True)
    ]
    places = {one["seat"]: one["place"] for one in kept["standings"]}
    assert stayer.get("/api/me/games").json()["games"][0]["place"] == places[0]
    record = read_record(stayer.get(f"/api/matches/{match}/record").content)
    assert record.names == {0: "Stayer", 1: "Leaver → Strudel (Steady)"}


@pytest.mark.parametrize(("how", "counted"), [("leave", [("makao", "people", 1, 0)]), ("remove", [])])
def test_leaving_counts_at_once_and_being_removed_does_not(node, visit, how, counted):
    table, path, (stayer, leaver) = gathered(node, visit)
    (leaver if how == "leave" else stayer).post(f"{path}/{how}", json={"seat": 1}).raise_for_status()
    assert tallies(leaver) == counted
    del table.tokens[1]
    play_to_the_end(node, table)
    assert tallies(leaver) == counted
    assert [tally[:3] for tally in tallies(stayer)] == [("makao", "people", 1)]


def test_someone_who_has_gone_out_keeps_their_place_on_leaving(server, visit):
    position = stacked("makao", ["5H", "6H 4D 8S", "9H 9C JD"], "7H", rules={"play_on": True})
    _, path, (first, second, third) = gathered(
        server, visit, position=position, people=dict(enumerate("ABC"))
    )
    move(first, path, "play 5H")
    move(second, path, "play 6H")
    assert move(third, path, "play 9H")["view"]["finished"] == [0]
    first.post(f"{path}/leave", json={})
    assert [(game["won"], game["place"]) for game in first.get("/api/me/games").json()["left"]] == [(True, 1)]


def test_a_game_against_bots_can_be_given_up(node, visit):
    _, path, (player,) = gathered(node, visit, people={0: "Guest"}, level="beginner")
    assert visit(node).post(f"{path}/give-up", json={}).json()["code"] == "not_joined"
    move(player, path)
    match = player.post(f"{path}/give-up", json={}).json()["match"]
    assert player.get(path).status_code == 404
    assert player.get("/api/me/tables").json()["tables"] == []
    assert tallies(player) == [("makao", "beginner", 1, 0)]
    assert [game["left"] for game in player.get("/api/me/games").json()["games"]] == ["gave_up"]
    assert player.get(f"/api/matches/{match}").json()["winners"] == []
    assert player.get(f"/api/matches/{match}/shuffle").json()["confirmed"]
    assert read_record(player.get(f"/api/matches/{match}/record").content).names[0] == "Guest"
    player.delete("/api/me/games")
    assert match not in everything_shared(node)


def test_a_game_with_another_person_cannot_be_given_up(server, visit):
    _, path, (one, _) = gathered(server, visit)
    assert one.post(f"{path}/give-up", json={}).json()["code"] == "not_alone"
    assert one.get(path).json()["seat"] == 0


@pytest.mark.parametrize(
    "how",
    [
        "left",
        *(pytest.param(how, marks=pytest.mark.wide) for how in ("finished", "removed", "left a rematch")),
    ],
)
def test_deleting_takes_the_name_from_the_chat_and_the_log(node, visit, how):
    name = f"Secret {how}"
    table, path, (stayer, leaver) = gathered(node, visit, people={0: "Stayer", 1: name})
    leaver.post(f"{path}/chat", json={"text": f"I am {name}"}).raise_for_status()
    stayer.post(f"{path}/chat", json={"text": "Hello"})
    leaver.post(f"{path}/rename", json={"name": f"{name} II"})
    if how in ("finished", "left a rematch"):
        play_to_the_end(node, table)
    if how == "left a rematch":
        stayer.post(f"{path}/rematch", json={})
    if how == "removed":
        stayer.post(f"{path}/remove", json={"seat": 1})
    elif how != "finished":
        leaver.post(f"{path}/leave", json={})
    assert name in everything_shared(node)
    leaver.delete("/api/me/games").raise_for_status()
    assert name not in everything_shared(node) + stayer.get(path).text
    assert chat_at(node, table) == ["Hello"]
    assert leaver.get("/api/me/games").json()["statistics"] == []


def chat_at(server, table):
    with connect(f"{server.url.replace('http', 'ws')}/api/tables/{table.id}/socket", proxy=None) as socket:
        return [line["text"] for line in json.loads(socket.recv(20))["chat"]]


@pytest.mark.postgres
def test_another_node_drops_the_lines_too(postgres, tmp_path, visit):
    url = postgres.new_database()
    with Server(tmp_path, db=url) as one, Server(tmp_path, db=url) as other:
        table, path, (_, leaver) = gathered(one, visit)
        leaver.post(f"{path}/chat", json={"text": "It is me"})
        leaver.post(f"{path}/leave", json={})
        assert chat_at(other, table) == ["It is me"]
        leaver.delete("/api/me/games")
        assert chat_at(other, table) == []


def test_the_replay_says_which_moves_the_clock_made(tmp_path, visit):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as node:
        position = stacked("makao", ["5H 6H 9C", "KH 4D 8S"], "7H")
        [player] = staged(node, position=position, people={0: "Guest"}, clock=30)
        with player.socket():
            node.wait(31)
            eventually(lambda: player.look()["revision"] > 0)
        match = player.do("give-up")["match"]
        frames = visit(node).get(f"/api/matches/{match}/frames").json()["frames"]
    assert [frame["substitute"] for frame in frames[:2]] == [None, {"reason": "clock", "level": "steady"}]


def test_a_seat_with_no_cards_cannot_be_tried_again(server, visit):
    client = visit(server)
    path = f"/api/matches/{keep(server, blundered_game(), ['steady', 'steady'])}/retry"
    assert client.post(path, json={"ply": 1, "seat": 1}).json()["code"] == "seat_out"
    assert client.post(path, json={"ply": 1, "seat": 0}).status_code == 200
    assert client.post(path, json={"ply": 0, "seat": 1}).status_code == 200


def test_opened_records_are_told_apart_and_keep_their_note(server, visit):
    client = visit(server)
    text = '[Note "At the lake"]\n[Date "2026-08-02"]\n' + blundered_game().record(["Guest", None])
    noted = client.post("/api/records?name=lake.kibic", content=text).json()["id"]
    client.post("/api/records?name=other.kibic", content=blundered_game().record())
    fields = ("title", "file_name", "names", "date", "moves")
    assert [[one[field] for field in fields] for one in client.get("/api/me/games").json()["uploads"]] == [
        ["", "other.kibic", [None, None], None, 2],
        ["At the lake", "lake.kibic", ["Guest", None], "2026-08-02", 2],
    ]
    assert client.get(f"/api/matches/{noted}").json()["notes"]["Note"] == "At the lake"
    assert read_record(client.get(f"/api/matches/{noted}/record").content).notes == {"Note": "At the lake"}


def test_records_and_tables_have_the_same_names_for_bots():
    script = (Path(kibic.__file__).parent / "web/static/js/board/names.js").read_text(encoding="utf-8")
    assert bot_names(translator("en")) == re.findall(r'pgettext\("bot", "(.+?)"\)', script)
    assert len(bot_names(translator("en"))) >= max(kind.max_players for kind in kibic.GAMES.values())


RULE_SETS = [{"preset": preset} for preset in kibic.GAMES["makao"].presets] + [
    {"preset": "mau_mau", "deals": 2}
]


@pytest.mark.parametrize("rules", RULE_SETS, ids=lambda rules: "-".join(map(str, rules.values())))
def test_the_archive_works_under_every_preset(server, visit, rules):
    client = visit(server)
    game = played_out(kibic.new_game("makao", 3, seed=5, rules=rules), ["beginner"] * 3)
    played = keep(server, game, [("Guest", client.secret), "steady", "steady"])
    uploaded = client.post("/api/records", content=client.get(f"/api/matches/{played}/record").content)
    for path in (f"/api/matches/{played}", f"/api/matches/{uploaded.json()['id']}"):
        match = client.get(path).json()
        assert match["standings"] == [standing._asdict() for standing in game.standings()]
        assert len(match["deals"]) == rules.get("deals", 1) - 1
        last = client.get(f"{path}/frames?start={match['moves']}").json()["frames"][0]
        assert last["events"][-1]["kind"] == "over"
        assert client.get(f"{path}/shuffle?hash={kibic.seed_hash(5)}").json()["confirmed"]
        table = client.post(f"{path}/retry", json={"ply": [1, *match["deals"]][-1], "seat": 0}).json()
        assert client.get(f"/api/tables/{table['id']}").json()["rules"] == game.rules
