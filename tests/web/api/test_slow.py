"""Tables with a day for a turn, on a clock that the test moves."""

import pytest
from sqlalchemy import select
from support.clocked_server import ClockedServer
from support.players import Player, eventually, host, http, logged_moves, query, refusal
from support.slow_tables import DAY, Person, finish_turn, leave_for, slow_table, tick_until

from kibic.storage.schema import log


@pytest.fixture(scope="module")
def clocked(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('slow')}/kibic.db") as server:
        yield server


def clock_moves(server, table):
    found = select(log.c.data).where(log.c.table_id == table, log.c.kind == "substitute")
    return len(query(server.db, found))


def greeting(player):
    with player.socket() as socket:
        return socket.next()


def test_a_turn_may_take_up_to_three_days(server):
    assert host(server, clock=3 * DAY, start=True).look()["seconds_left"] > 3 * DAY - 60
    too_long = http.post(
        f"{server.url}/api/tables", json={"game": "makao", "players": 2, "clock": 3 * DAY + 1}
    )
    assert refusal(too_long)[0] == 422


def test_the_clock_runs_with_nobody_there_and_across_a_restart(database_url):
    with ClockedServer(database_url) as server:
        anna, bela = slow_table(server)
        finish_turn(anna)
        leave_for(server, DAY - 600)
        assert clock_moves(server, anna.table) == 0
        assert 0 < bela.look()["seconds_left"] <= 600
    later = ClockedServer(database_url)
    later.clock.set_by(DAY + 60)
    with later:
        tick_until(later, lambda: clock_moves(later, anna.table) >= 2)
        table = eventually(lambda: (seen := anna.at(later).look())["to_move"] == 0 and seen)
        assert table["seconds_left"] > DAY - 600


def test_bots_move_though_nobody_watches_even_after_a_crash(clocked):
    (anna,) = slow_table(clocked, people={2: "Anna"}, players=3)
    tick_until(
        clocked, lambda: sum(m.startswith("discard") for m in logged_moves(clocked.db, anna.table)) == 2
    )
    assert anna.look()["to_move"] == 2


def test_nobody_loses_a_seat_or_the_hosts_role_before_their_time_is_up(clocked):
    anna, bela = slow_table(clocked)
    visitor = bela.invite("Visitor")
    leave_for(clocked, DAY / 2)
    with bela.socket():
        clocked.wait(100)
        table = bela.look()
        assert (table["is_host"], table["seats"][0]["online"], table["have_time"]) == (False, False, [0, 1])
        assert refusal(bela.post("cover", seat=0)) == (409, "not_idle")
        assert refusal(bela.post("cover", seat=0, idle=True)) == (409, "not_idle")
        assert refusal(visitor.post("ask-seat", seat=0)) == (409, "seat_taken")
    clocked.wait(40)
    assert refusal(anna.post("give-seat", seat=1, member=visitor.look()["member"])) == (409, "seat_taken")
    for clock in (None, 30, DAY - 1):
        assert refusal(anna.post("settings", clock=clock)) == (409, "slow_clock")

    leave_for(clocked, DAY / 2)
    tick_until(clocked, lambda: bela.look()["to_move"] == 1)
    assert bela.look()["have_time"] == [1]
    visitor.do("ask-seat", seat=0)
    assert bela.do("cover", seat=0)["seats"][0]["covered"]
    assert not anna.do("resume")["seats"][0]["covered"]
    assert anna.do("settings", clock=3 * DAY)["have_time"] == [0, 1]


def test_a_host_keeps_a_waiting_room_for_a_turns_time(clocked):
    anna = host(clocked, clock=DAY)
    bela = anna.invite("Béla")
    with bela.socket():
        clocked.wait(200)
        assert not bela.look()["is_host"]
    leave_for(clocked, DAY)
    with bela.socket():
        tick_until(clocked, lambda: bela.look()["is_host"])


def test_a_returning_player_is_told_what_they_missed_but_no_buried_card(clocked):
    anna, bela, cili = slow_table(clocked, people={0: "Anna", 1: "Béla", 2: "Cili"}, players=3)
    finish_turn(anna)
    assert greeting(anna)["missed"] == []
    finish_turn(bela)
    finish_turn(cili)
    missed = greeting(anna)["missed"]
    assert [(e["seat"], e["kind"]) for e in missed] == [
        (1, "draw"),
        (1, "discard"),
        (2, "draw"),
        (2, "discard"),
    ]
    assert missed[0]["cards"] is None
    assert "missed" not in greeting(Player(clocked, anna.table))

    leave_for(clocked, DAY)
    tick_until(clocked, lambda: bela.look()["to_move"] == 1)
    finish_turn(bela)
    finish_turn(cili)
    table = greeting(anna)
    assert [e["seat"] for e in table["missed"] if e["kind"] == "discard"] == [0, 1, 2]
    assert [e["seat"] for e in table["missed"] if e["kind"] == "draw"][:2] == [1, 2]
    assert {e["substitute"]["reason"] for e in table["missed"] if e["seat"] == 0} == {"clock"}


def test_my_tables_begin_with_the_turn_that_has_least_time(clocked):
    me = Person(clocked)

    def table(clock, guest, my_turn=True):
        mine = me.open(clock=clock)
        mine.invite(guest)
        mine.do("start")
        if not my_turn:
            finish_turn(mine)
        clocked.wait(1)

    table(3 * DAY, "Dóra")
    table(DAY, "Cili")
    me.open(clock=DAY).invite("Early")
    me.open(start=True)
    table(DAY, "Béla", my_turn=False)
    tables = me.get("/api/me/tables")["tables"]
    assert [(t["names"], t["bots"], t["my_turn"], t["can_start"], t["waiting_for"]) for t in tables] == [
        (["Cili"], 0, True, False, None),
        (["Dóra"], 0, True, False, None),
        (["Early"], 0, False, True, None),
        ([], 1, True, False, None),
        (["Béla"], 0, False, False, "Béla"),
    ]
    assert [t["seconds_left"] for t in tables] == [DAY - 2, 3 * DAY - 3, None, None, DAY - 1]
