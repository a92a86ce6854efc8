"""Quick play on one node, with a clock that the tests move."""

from contextlib import closing

import pytest
from sqlalchemy import insert
from support.clocked_server import ClockedServer
from support.players import Player, eventually, http, refusal
from support.seeking import Seeker

from kibic.storage.database import Database
from kibic.storage.public import bookings
from kibic.storage.safety.schema import bans, blocks
from kibic.tables import quick_play


def seek(server, name="Guest", game="makao", **more):
    return Seeker(name).seek(server, game, **more)


def write(server, work):
    with closing(Database(server.db)) as database:
        database.clock = server.clock
        return database.run(work, write=True)


def kinds(table):
    return [seat["kind"] for seat in table["seats"]]


def test_a_program_with_no_cookie_waits_a_little_and_then_plays_bots(site):
    answer = http.post(f"{site.url}/api/quick-play", json={"game": "makao", "name": "Anna"}).json()
    assert set(answer) == {"id", "seat", "token"}
    anna = Player(site, answer["id"], answer["token"])
    table = anna.look()
    assert (table["status"], table["seat"], table["deals_in"]) == ("waiting", answer["seat"], 15)
    site.wait(14)
    assert anna.look()["status"] == "waiting"
    site.wait(2)
    table = eventually(lambda: (table := anna.look())["status"] == "playing" and table)
    assert kinds(table) == ["person", "bot", "bot", "bot"]
    assert (table["options"]["clock"], "deals_in" in table) == (30, False)


def test_those_who_want_the_same_meet_and_a_full_table_is_dealt_at_once(site):
    anna, bela = seek(site, "Anna"), seek(site, "Anna", preset="classic")
    others = [seek(site, preset="mau_mau"), seek(site, game="fortuna")]
    rest = [seek(site) for _ in range(3)]
    assert [(one.table, one.seat) for one in (anna, bela, *rest[:2])] == [(anna.table, n) for n in range(4)]
    assert len({one.table for one in (anna, *others, rest[2])}) == 4
    assert (anna.look()["status"], anna.look()["seats"][1]["name"]) == ("playing", "Anna (2)")
    assert others[0].look()["rules"]["hand_size"] == 6


def test_asking_again_gives_the_same_seat_and_token_until_one_leaves(site):
    seeker = Seeker()
    first, again = seeker.seek(site), seeker.seek(site)
    assert (again.table, again.seat, again.token) == (first.table, first.seat, first.token)
    assert kinds(first.do("start")) == ["person", "bot", "bot", "bot"]
    assert seeker.seek(site).table == first.table
    first.do("leave")
    assert seeker.seek(site).table != first.table


def test_a_booking_left_by_a_node_that_died_is_taken_up(site):
    seeker, room = Seeker(), quick_play.empty_room("makao", None)
    who = bookings.Seeker(seeker.key, quick_play.queue_of("makao", room.rules))
    booked, _ = write(site, lambda db: bookings.book(db, who, None, set(), False, room))
    assert [(one.table, one.seat) for one in (seek(site), seeker.seek(site))] == [(booked, 0), (booked, 1)]


def test_whoever_closed_the_page_during_the_wait_is_not_dealt_in(site):
    anna, bela = seek(site, "Anna"), seek(site, "Bela")
    with bela.socket() as socket:
        with anna.socket():
            socket.next()
        socket.until(lambda table: not table["seats"][0]["online"])
        site.wait(16)
        assert kinds(socket.until(lambda table: table["view"])) == ["bot", "person", "bot", "bot"]


def test_a_late_arrival_gets_in_line_sees_no_cards_and_need_not_wait(site):
    anna = seek(site, "Anna")
    anna.do("start")
    seeker = Seeker("Bela")
    bela = seeker.seek(site)
    table = bela.look()
    assert (bela.table, bela.seat, table["view"]["hand"]) == (anna.table, None, [])
    assert [(one["name"], one["next_up"]) for one in table["onlookers"]] == [("Bela", True)]
    assert refusal(anna.post("give-up")) == (409, "not_alone")
    moved = seeker.seek(site, unstarted=True)
    assert (moved.table != anna.table, moved.seat, anna.look()["onlookers"]) == (True, 0, [])
    assert seek(site).table == moved.table


def test_nobody_is_sent_to_wait_at_a_table_whose_people_have_gone(site):
    anna = seek(site)
    anna.do("start")
    with anna.socket() as socket:
        socket.next()
    eventually(lambda: not Player(site, anna.table).look()["seats"][0]["online"])
    assert seek(site).table != anna.table


def test_nobody_has_or_inherits_a_hosts_powers(site):
    anna, bela = seek(site, "Anna"), seek(site, "Bela")
    onlooker = anna.invite(watch=True)
    member = onlooker.look()["member"]
    with bela.socket():
        site.wait(70)
        for route, body in {
            "remove": {"seat": 1},
            "settings": {"clock": 1},
            "bots": {"seat": 3},
            "reorder": {"order": None},
            "give-seat": {"seat": 0, "member": member},
            "take-seat": {},
        }.items():
            assert {refusal(one.post(route, **body)) for one in (anna, bela)} == {(403, "host_only")}, route
        assert refusal(anna.post("settings", listed=True)) == (403, "host_only")
        anna.do("leave")
        assert bela.look()["host"] is None


def test_a_bot_takes_over_after_two_turns_by_the_clock_and_gives_the_seat_back(site):
    anna = seek(site, game="fortuna")
    anna.do("start")
    with anna.socket() as socket:

        def has_come(holds):
            site.wait(3)
            return holds(Player(site, anna.table).look())

        site.wait(59)
        eventually(lambda: has_come(lambda table: table["to_move"] != 0))
        eventually(lambda: has_come(lambda table: table["to_move"] == 0))
        assert not Player(site, anna.table).look()["seats"][0]["covered"]
        site.wait(61)
        assert socket.until(lambda table: table["seats"][0]["covered"])["seats"][0]["idle"]
        assert not anna.do("resume")["seats"][0]["covered"]


def test_blocks_and_bans_are_honoured(site):
    anna, bela, cili = Seeker(), Seeker(), Seeker()
    block = {"player": anna.key, "other": bela.key, "id": "a", "name": "", "at": 0}
    write(site, lambda db: db.execute(insert(blocks), block))
    ban = {"player": cili.key, "id": "c", "name": "", "note": "", "at": 0}
    write(site, lambda db: db.execute(insert(bans), ban))
    assert anna.seek(site).table != bela.seek(site).table
    assert bela.seek(site, "fortuna").table != anna.seek(site, "fortuna").table
    assert refusal(cili.ask(site)) == (403, "banned")


def test_a_block_made_after_the_booking_still_parts_them(site):
    anna, bela, room = Seeker(), Seeker(), quick_play.empty_room("makao", None)
    table = anna.seek(site).table
    who = bookings.Seeker(bela.key, quick_play.queue_of("makao", room.rules))
    assert write(site, lambda db: bookings.book(db, who, None, set(), False, room)) == (table, False)
    block = {"player": anna.key, "other": bela.key, "id": "b", "name": "", "at": 0}
    write(site, lambda db: db.execute(insert(blocks), block))
    assert bela.seek(site).table != table


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"game": "chess"}, "bad_request"),
        ({"preset": "ours"}, "bad_rules"),
        ({"game": "fortuna", "preset": "classic"}, "bad_rules"),
        ({"name": "n" * 31}, "name_too_long"),
    ],
)
def test_a_bad_request_is_refused(clocked, body, code):
    assert refusal(Seeker().ask(clocked, **body)) == (422, code)


def test_the_operator_can_turn_it_all_off(tmp_path):
    url, listed = f"sqlite:///{tmp_path}/kibic.db", {"game": "makao", "players": 2, "listed": True}
    with ClockedServer(url, public_play=False) as server:
        assert refusal(Seeker().ask(server)) == (403, "public_play_off")
        assert refusal(http.post(f"{server.url}/api/tables", json=listed)) == (403, "public_play_off")
        own = http.post(f"{server.url}/api/tables", json=listed | {"listed": False}).json()
        host = Player(server, own["id"], own["token"])
        assert refusal(host.post("settings", listed=True)) == (403, "public_play_off")
        home = http.get(server.url).text
        assert ("data-people" in home, "open-tables" in home, "data-play" in home) == (False, False, True)
