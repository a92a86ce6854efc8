"""Removal, the lock, the order of the seats, names, and the wait for another match."""

import pytest
import segno
from support.players import Player, as_browser, host, origin_of, refusal, staged
from support.positions import ALMOST_OVER

from kibic.tables.names import NAME_LENGTH


def browser_joins(first, name, **more):
    stranger = Player(first.server, first.table, headers={"Origin": origin_of(first.server)})
    return as_browser(first.server, stranger.post("join", name=name, **more))


def names(table):
    return [seat["name"] for seat in table["seats"]]


@pytest.mark.parametrize("watch", [False, True])
def test_a_removed_browser_stays_out_until_the_host_lets_it_back(node, watch):
    first = host(node)
    pest = browser_joins(first, "Pest", watch=watch)
    member, secret = pest.look()["member"], first.invite().do("seat-link")["url"].partition("#seat=")[2]
    assert refusal(pest.post("remove", member=member)) == (403, "host_only")
    table = first.do("remove", **{"member": member} if watch else {"seat": 1})
    assert table["removed"] == [{"member": member, "name": "Pest"}]
    with_dead_token = Player(node, first.table, headers=pest.headers | {"Authorization": "Bearer old"})
    for route, body in [("join", {}), ("chat", {"text": "hi"}), ("ask-seat", {"seat": 1})]:
        assert refusal(pest.post(route, **body)) == (403, "removed")
        assert refusal(with_dead_token.post(route, **body)) == (403, "removed")
    assert refusal(pest.post("claim", secret=secret)) == (403, "removed")
    assert (pest.look()["is_removed"], "removed" in pest.look()) == (True, False)
    assert refusal(pest.post("let-back", member=member)) == (403, "removed")
    first.do("let-back", member=member)
    assert pest.do("join", name="Pest")["seat"] is not None


def test_a_removal_must_name_someone(server):
    first = host(server)
    assert refusal(first.post("remove")) == (422, "bad_request")
    assert refusal(first.post("remove", member="nobody")) == (409, "no_member")


def test_a_locked_table_takes_nobody_new_but_keeps_its_own(server):
    first = host(server)
    guest = browser_joins(first, "Guest")
    assert refusal(guest.post("settings", locked=True)) == (403, "host_only")
    assert first.do("settings", locked=True)["locked"]
    assert refusal(Player(server, first.table).post("join")) == (403, "locked")
    assert guest.do("join")["seat"] == 1
    first.do("settings", locked=False)
    assert first.invite().look()["seat"] == 2


def test_the_host_orders_the_seats_and_the_first_one_starts(server):
    first = host(server, players=3)
    guest = first.invite("Guest")
    first.do("bots", seat=2)
    late = first.invite("Late")
    late.do("ask-seat", seat=2)
    assert refusal(guest.post("reorder", order=None)) == (403, "host_only")
    for order in ([0, 1], [0, 1, 1], [1, 2, 3]):
        assert refusal(first.post("reorder", order=order)) == (422, "bad_order")
    table = first.do("reorder", order=[2, 0, 1])
    assert (names(table), table["onlookers"][0]["wants_seat"]) == ([None, "Host", "Guest"], 0)
    assert any(first.do("reorder", order=None)["seat"] == 0 for _ in range(60))
    seat = guest.look()["seat"]
    first.do("reorder", order=[seat, 0, 3 - seat])
    assert first.do("start")["to_move"] == guest.look()["seat"] == 0
    assert refusal(first.post("reorder", order=None)) == (409, "started")


def test_people_with_one_name_are_told_apart(server):
    first = host(server, players=7, name="Anna")
    for name in ("anna", "An\u200dna\u3164", "\u3164\u200b", "x" * NAME_LENGTH):
        first.invite(name)
    last = first.invite("X" * NAME_LENGTH)
    assert names(first.look())[:6] == [
        "Anna",
        "anna (2)",
        "An\u200dna\u3164 (3)",
        "",
        "x" * NAME_LENGTH,
        "X" * (NAME_LENGTH - 4) + " (2)",
    ]
    assert names(last.do("rename", name="ANNA"))[5] == "ANNA (4)"
    assert names(first.do("rename", name="ANNA"))[0] == "ANNA"


def test_a_seat_link_comes_with_its_qr_code(server):
    link = host(server).do("seat-link")
    expected = segno.make_qr(link["url"], mask=2).matrix
    assert [[int(dot) for dot in row[4:-4]] for row in link["qr"][4:-4]] == [list(row) for row in expected]


def finished(server):
    north, south = staged(server, position=ALMOST_OVER, people={0: "North", 1: "South"})
    assert refusal(north.post("ready")) == (409, "not_over")
    north.move("play 7H")
    south.move("play 9H")
    return north, south


def test_another_match_waits_until_everyone_present_is_ready(node):
    north, south = finished(node)
    table = south.do("ready")
    assert (table["status"], table["ready"], table["unready"]) == ("over", [1], [0])
    south.do("ready", ready=False)
    assert north.do("ready")["status"] == "over"
    table = south.do("ready")
    assert (table["status"], table["ready"], names(table)) == ("playing", [], ["South", "North"])
    assert north.do("ready")["match"] == table["match"]


def test_another_match_does_not_wait_for_someone_who_has_gone(server):
    north, south = finished(server)
    with south.socket() as socket:
        with north.socket():
            assert south.do("ready")["status"] == "over"
        socket.until(lambda table: table["ready"] and not table["unready"])
        assert south.do("ready")["status"] == "playing"
