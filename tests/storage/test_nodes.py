"""Two server processes on one PostgreSQL."""

import time
from contextlib import closing

import pytest
from sqlalchemy import text
from support.players import eventually, host, http, logged_moves, query, refusal, regulars, staged
from support.positions import CAN_MELD
from support.server import Server
from support.stacking import stacked

from kibic.live.store import Write
from kibic.storage.database import Database
from kibic.storage.writes import store_writes
from kibic.tables.log import Entry

pytestmark = pytest.mark.postgres
TWO = {0: "North", 1: "South"}


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    url, folder = postgres.new_database(), tmp_path_factory.mktemp("pair")
    servers = [Server(folder, args=["--idle-seconds", "5"], db=url).launch() for _ in range(2)]
    try:
        yield [server.wait_until_ready() for server in servers]
    finally:
        for server in servers:
            server.stop()
    assert not any("Traceback" in server.log() for server in servers)


def test_nodes_that_start_together_on_an_empty_database_migrate_once(pair):
    assert all(http.get(f"{server.url}/healthz").status_code == 200 for server in pair)
    assert len(query(pair[0].db, text("SELECT * FROM alembic_version"))) == 1


def test_the_waiting_room_presence_and_chat_span_the_nodes(pair):
    a, b = pair
    first = host(a)
    with first.socket() as on_a:
        guest = first.at(b).invite("Guest")
        with guest.socket() as on_b:
            on_a.until(lambda table: table["seats"][1]["name"] == "Guest" and table["seats"][1]["online"])
            on_b.until(lambda table: table["seats"][0]["online"])
            guest.do("chat", text="🂡" * 300)
            assert on_a.until(type="chat")["text"] == "🂡" * 300
            first.do("start")
            assert len(on_b.until(lambda table: table["status"] == "playing")["view"]["hand"]) == 5
        on_a.until(lambda table: table["status"] == "playing" and not table["seats"][1]["online"])


def test_a_bot_and_a_clock_each_play_once_with_people_on_both_nodes(pair):
    a, b = pair
    nobody_can_go_out = stacked("fortuna", ["4H 9S KC QD", "5D 8C JH KS", "6C 9D QH"], "3S")
    east, south = staged(a, position=nobody_can_go_out, people={1: "East", 2: "South"}, clock=1)
    with east.socket() as on_a, south.at(b).socket() as on_b:
        heard = [socket.until(lambda table: table["revision"] == 4) for socket in (on_a, on_b)]
        east.do("settings", clock=None)
    moves = logged_moves(a.db, east.table)[: heard[0]["revision"]]
    assert [move.split()[0] for move in moves] == ["draw", "discard", "draw", "discard"]
    assert heard[1]["view"]["top"] == heard[0]["view"]["top"] == moves[-1].split()[1]


def test_a_change_whose_notice_was_lost_is_read_from_the_log(pair):
    north, _ = staged(pair[0], position=CAN_MELD, people=TWO)
    with north.socket() as socket, closing(Database(pair[0].db)) as database:
        socket.next()
        unannounced = Write(north.table, Entry(1, "move", "discard KC", time.time()))
        database.run(lambda connection: store_writes(connection, [unannounced]), write=True)
        assert socket.until(lambda table: table["revision"] == 1)["events"][0]["card"] == "KC"


@pytest.mark.wide
def test_no_move_is_lost_or_doubled_when_a_node_dies_and_the_other_carries_on(pair):
    a, b = pair
    tables = [regulars(a, b) for _ in range(3)]
    north, south = staged(a, "makao", 4, people={0: "North", 3: "South"}, pace="slow")
    with north.socket(), south.at(b).socket() as on_b:
        on_b.until(lambda table: table["seats"][0]["online"])
        for table in tables:
            table.play_on()
        while north.move()["to_move"] == 0:
            pass
        a.kill()
        north.at(b).do("settings", pace="instant")
        for table in tables:
            table.players[0] = table.players[0].at(b)
        on_b.until(lambda table: table["to_move"] == 3)
    a.start()
    for table in tables:
        table.players[1] = table.players[1].at(a)
        table.play_on()
        table.check_against(a.db)


def test_a_dead_nodes_players_are_seen_to_be_away(pair):
    a, b = pair
    north, south = staged(a, "makao", people=TWO)
    with north.socket(), south.at(b).socket() as on_b:
        on_b.until(lambda table: table["seats"][0]["online"])
        a.kill()
        a.launch()
        on_b.until(lambda table: not table["seats"][0]["online"])
    a.wait_until_ready()


@pytest.mark.wide
def test_no_move_is_lost_or_doubled_when_the_database_crashes(pair, postgres):
    a, b = pair
    tables = [regulars(a, b) for _ in range(3)]
    north, south = staged(a, position=CAN_MELD, people=TWO)
    with north.socket() as on_a, south.at(b).socket() as on_b:
        on_a.next()
        for table in tables:
            table.play_on()
        postgres.crash()
        try:
            assert refusal(north.post("moves", revision=0, move="discard KC")) == (503, "unavailable")
            on_a.send(revision=0, move="discard KC")
            assert on_a.until(type="refusal")["code"] == "not_saved"
            assert http.get(f"{a.url}/healthz").status_code == 503
        finally:
            postgres.start()
        north.move("discard QD")
        assert on_b.until(lambda table: table["revision"] == 1)["view"]["top"] == "QD"
    eventually(lambda: all("Hearing the other nodes again" in server.log() for server in pair))
    for table in tables:
        table.play_on()
        table.check_against(a.db)
