"""A real process, killed, stopped, locked out and short of disk."""

import sqlite3
from contextlib import closing

import pytest
from support.players import eventually, http, logged_moves, refusal, regulars, staged
from support.positions import CAN_MELD
from support.server import Server
from websockets.exceptions import ConnectionClosed

resource = pytest.importorskip("resource")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("own")) as server:
        yield server


@pytest.mark.wide
def test_no_confirmed_move_is_lost_to_sigkill(own):
    tables = [regulars(own) for _ in range(4)]
    for _ in range(3):
        for table in tables:
            table.play_on()
        own.kill()
        own.start()
    for table in tables:
        table.play_on()
        table.check_against(own.db)


def test_a_graceful_stop_says_goodbye_and_the_turn_goes_on_afterwards(own):
    [me] = staged(own, position=CAN_MELD)
    me.do("chat", text="Back soon")
    me.move("meld run 5H 6H 7H")
    before = me.move("add 0 8H high")
    with me.socket() as socket:
        assert own.stop() == 0
        with pytest.raises(ConnectionClosed, match="1012"):
            socket.until(type="never")
    own.start()
    with me.socket() as socket:
        after = socket.next()
    assert (after["view"], after["chat"][0]["text"]) == (before["view"], "Back soon")
    assert me.do("undo", revision=2)["view"]["melds"][0][0]["cards"] == ["5H", "6H", "7H"]
    assert "Traceback" not in own.log()


def test_a_locked_database_refuses_the_move_and_play_goes_on(own):
    [me] = staged(own, position=CAN_MELD)
    with me.socket() as socket, closing(sqlite3.connect(own.db[10:], isolation_level=None)) as intruder:
        socket.next()
        intruder.execute("BEGIN IMMEDIATE")
        socket.send(revision=0, move="discard KC")
        assert socket.next()["code"] == "not_saved"
        assert me.look()["revision"] == 0
        intruder.execute("ROLLBACK")
        socket.send(revision=0, move="discard QD")
        assert socket.next()["revision"] == 1
    assert logged_moves(own.db, me.table)[0] == "discard QD"


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_stops_people_and_bots_only_until_there_is_room(own):
    [me] = staged(own, position=CAN_MELD)
    [waiting] = staged(own, position=CAN_MELD, people={1: "South"})
    unlimited = resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))
    try:
        assert waiting.look()["to_move"] == 0
        assert refusal(me.post("moves", revision=0, move="discard KC")) == (503, "not_saved")
        assert refusal(http.post(f"{own.url}/api/tables", json={"game": "makao", "players": 2}))[0] == 503
        assert me.look()["revision"] == waiting.look()["revision"] == 0
        assert logged_moves(own.db, me.table) == []
    finally:
        resource.prlimit(own.process.pid, resource.RLIMIT_FSIZE, unlimited)
    assert me.move("discard KC")["revision"] == 1
    eventually(lambda: waiting.look()["to_move"] == 1)
