"""Absence: lost browsers, cover, clocks, and tables that nobody is at."""

import pytest
from support.clocked_server import ClockedServer
from support.players import Player, as_browser, eventually, host, logged_moves, metric, refusal, staged
from support.positions import CAN_MELD

from kibic.live.autoplay import PAUSE_SECONDS
from kibic.web.settings import Settings

TWO = {0: "North", 1: "South"}
IDLE = Settings().idle_seconds


@pytest.fixture(scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)])
def node(request, tmp_path_factory):
    """A server on each kind of database, whose time passes only in `node.wait`."""
    if request.param == "sqlite":
        url = f"sqlite:///{tmp_path_factory.mktemp('clocked')}/kibic.db"
    else:
        url = request.getfixturevalue("postgres").new_database()
    with ClockedServer(url) as node:
        yield node


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    yield
    assert [record.message for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


def test_a_seat_link_moves_the_seat_once(node):
    [old] = staged(node, "makao")
    hand = old.look()["view"]["hand"]
    page, _, secret = old.do("seat-link")["url"].partition("#seat=")
    assert page == f"{node.url}/t/{old.table}"
    with old.socket() as left_behind:
        phone = as_browser(node, Player(node, old.table).post("claim", secret=secret))
        assert left_behind.until(lambda table: table["seat"] is None)["view"]["hand"] == []
    assert (phone.look()["view"]["hand"], phone.look()["is_host"]) == (hand, True)
    assert refusal(old.post("leave")) == (401, "bad_token")
    assert refusal(Player(node, old.table).post("claim", secret=secret)) == (403, "bad_link")


def test_the_host_gives_back_a_seat_that_a_browser_forgot(node):
    north, south = staged(node, "makao", people=TWO)
    with south.socket() as socket:
        hand = socket.next()["view"]["hand"]
        again = north.invite("South")
        member = again.look()["member"]
        assert refusal(north.post("give-seat", seat=1, member=member)) == (409, "seat_taken")
    eventually(lambda: not north.look()["seats"][1]["online"])
    north.do("give-seat", seat=1, member=member)
    assert again.look()["view"]["hand"] == hand
    assert refusal(south.post("leave")) == (401, "bad_token")


def test_a_seat_is_online_while_any_of_its_tabs_is_open(node):
    north, south = staged(node, "makao", people=TWO)
    with south.socket() as watching:
        with north.socket() as first:
            with north.socket() as second:
                hand = north.move()["view"]["hand"]
                for tab in (first, second):
                    assert tab.until(lambda table: table["revision"] == 1)["view"]["hand"] == hand
            assert south.look()["seats"][0]["online"]
        watching.until(lambda table: table["revision"] == 1 and not table["seats"][0]["online"])


def test_a_bot_covers_until_the_player_returns(node):
    north, south = staged(node, position=CAN_MELD, people=TWO)
    with south.socket() as socket:
        with north.socket():
            assert refusal(south.post("cover", seat=0)) == (409, "not_away")
        eventually(lambda: south.post("cover", seat=0).is_success)
        assert socket.until(lambda table: table["to_move"] == 1)["seats"][0]["covered"]
        with north.socket() as back:
            table = back.next()
            assert not table["seats"][0]["covered"]
            assert table["recent"][-1]["kind"] == "discard"


def test_leaving_in_the_middle_of_a_turn_does_not_block_the_table(node):
    north, south = staged(node, position=CAN_MELD, people=TWO)
    with south.socket() as socket:
        north.move("meld run 5H 6H 7H")
        north.do("leave")
        assert socket.until(lambda table: table["to_move"] == 1)["is_host"]


def test_when_the_clock_runs_out_a_bot_plays_that_one_turn(node):
    north, south = staged(node, position=CAN_MELD, people=TWO, clock=60)
    with south.socket() as socket:
        assert socket.next()["seconds_left"] == 60
        node.wait(59)
        assert (south.look()["seconds_left"], south.look()["revision"]) == (1, 0)
        node.wait(1.01)
        table = socket.until(lambda table: table["to_move"] == 1)
    assert table["seconds_left"] == 60
    assert (table["seats"][0]["kind"], table["seats"][0]["covered"]) == ("person", False)
    assert north.do("settings", clock=None)["seconds_left"] is None


def test_a_stand_in_is_host_while_the_host_is_away(node):
    first = host(node)
    guest = first.invite()
    with guest.socket() as socket:
        node.wait(IDLE)
        assert not guest.look()["is_host"]
        node.wait(3 * IDLE)
        socket.until(lambda table: table["is_host"])
        with first.socket() as back:
            assert back.next()["is_host"]
        assert not guest.look()["is_host"]


def test_with_nobody_there_the_bots_stop_and_the_table_leaves_memory(node):
    [me] = staged(node, "makao", 20, people={19: "Last"}, pace="fast")
    longest_pause = PAUSE_SECONDS["fast"] * 1.26
    with me.socket() as socket:
        node.wait(longest_pause)
        socket.until(lambda table: table["revision"] == 1)
    eventually(lambda: metric(node, "sockets") == 0)
    node.wait(3 * IDLE)
    assert metric(node, "tables") == 0
    assert len(logged_moves(node.db, me.table)) == 1
    with me.socket() as socket:
        assert socket.next()["revision"] == 1
        node.wait(longest_pause)
        socket.until(lambda table: table["revision"] == 2)
