"""The waiting room, latecomers, chat and the rematch."""

import pytest
from sqlalchemy import select
from support.players import Player, as_browser, host, http, origin_of, query, refusal, staged
from support.positions import ALMOST_OVER

import kibic
from kibic.storage.schema import match_seats, matches


def kinds(table):
    return [seat["kind"] for seat in table["seats"]]


def test_guests_sit_down_and_bots_fill_the_rest(node):
    first = host(node, players=4)
    with first.socket() as socket:
        assert socket.next()["view"] is None
        guest = first.invite("Guest", program=True)
        assert socket.until(lambda table: kinds(table)[1] == "program")["seats"][1]["name"] == "Guest"
        assert refusal(guest.post("start")) == (403, "host_only")
        assert refusal(guest.post("moves", revision=0, move="draw")) == (409, "not_started")
        first.do("bots", seat=3, level="beginner")
        first.do("start")
        table = socket.until(lambda table: table["status"] == "playing")
    assert kinds(table) == ["person", "program", "bot", "bot"]
    assert [seat["level"] for seat in table["seats"]] == [None, None, "steady", "beginner"]
    assert [event["kind"] for event in table["events"]] == ["deal"]
    assert (table["revision"], len(table["view"]["hand"])) == (0, 5)
    assert refusal(first.post("start")) == (409, "started")


def test_the_host_sets_the_rules_and_the_seats(node):
    first = host(node, players=5)
    first.invite()
    first.do("bots", seat=4)
    table = first.do("settings", players=3, rules={"wild_aces": True}, clock=30, hints=True)
    assert kinds(table) == ["person", "person", "bot"]
    assert table["rules"]["wild_aces"]
    assert table["options"] == {"level": "steady", "pace": "instant", "clock": 30, "hints": True}
    assert first.do("settings", clock=None)["options"]["clock"] is None
    assert kinds(first.do("remove", seat=2))[2] == "empty"
    first.invite()
    assert refusal(first.post("settings", players=2)) == (409, "too_few_seats")
    assert refusal(first.post("settings", players=21)) == (422, "bad_players")
    assert refusal(first.post("settings", rules={"deals": 1})) == (422, "bad_rules")
    assert refusal(first.post("bots", seat=1)) == (409, "seat_taken")
    assert refusal(first.post("remove", seat=-1)) == (422, "no_seat")
    first.do("start")
    assert refusal(first.post("settings", rules={"wild_aces": False})) == (409, "started")
    assert first.do("settings", pace="slow")["options"]["pace"] == "slow"


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("settings", {"hints": True}),
        ("bots", {"seat": 2}),
        ("remove", {"seat": 0}),
        ("give-seat", {"seat": 2, "member": "x"}),
        ("refuse-seat", {"member": "x"}),
    ],
)
def test_only_the_host_arranges(server, route, body):
    first = host(server)
    assert refusal(first.invite().post(route, **body)) == (403, "host_only")
    assert refusal(Player(server, first.table).post(route, **body)) == (401, "not_joined")


def test_a_removed_player_loses_their_token_and_their_view(node):
    first = host(node)
    guest = first.invite()
    first.do("start")
    with guest.socket() as socket:
        assert socket.next()["view"]["hand"]
        assert kinds(first.do("remove", seat=1))[1] == "bot"
        assert socket.until(lambda table: table["member"] is None)["view"]["hand"] == []
    assert refusal(guest.post("leave")) == (401, "bad_token")


def test_a_person_becomes_host_when_the_host_leaves(node):
    first = host(node)
    first.invite(program=True)
    person = first.invite()
    first.do("leave")
    assert person.look()["is_host"]
    assert kinds(person.do("start")) == ["bot", "program", "person"]


def test_a_latecomer_watches_and_takes_a_bots_seat_if_the_host_agrees(node):
    first = host(node, start=True)
    late = first.invite("Late")
    with late.socket() as socket, first.socket():
        table = socket.next()
        assert (table["seat"], table["view"]["hand"], table["legal_moves"]) == (None, [], [])
        assert refusal(late.post("moves", revision=0, move="draw")) == (403, "not_seated")
        assert refusal(late.post("ask-seat", seat=0)) == (409, "seat_taken")
        late.do("ask-seat", seat=2)
        assert first.look()["onlookers"] == [{"member": table["member"], "name": "Late", "wants_seat": 2}]
        assert first.do("refuse-seat", member=table["member"])["onlookers"][0]["wants_seat"] is None
        first.do("give-seat", seat=2, member=table["member"])
        assert len(socket.until(lambda table: table["seat"] == 2)["view"]["hand"]) == 5
        assert refusal(first.post("give-seat", seat=1, member=table["member"])) == (409, "has_seat")


def test_a_second_tab_takes_no_second_seat(node):
    first = host(node)
    stranger = Player(node, first.table, headers={"Origin": origin_of(node)})
    browser = as_browser(node, stranger.post("join", name="Guest"))
    assert browser.do("join", name="Again") == {"id": first.table, "seat": 1, "token": None}
    assert kinds(browser.look()) == ["person", "person", "empty"]


def test_the_code_and_the_link_lead_to_the_table(node):
    first = host(node)
    invitation = first.look("/invite")
    assert (invitation["url"], invitation["local_only"]) == (f"{node.url}/t/{first.table}", True)
    code = invitation["code"]
    assert http.get(f"{node.url}/api/codes/{code[:4]} - {code[4:]}").json() == {"id": first.table}
    assert refusal(http.get(f"{node.url}/api/codes/{code[:7]}")) == (404, "no_code")
    assert "<svg" in http.get(f"{first.url}/qr.svg").text


def test_a_browser_finds_its_unfinished_tables(node):
    table = node.stage(position=ALMOST_OVER, people={0: "North", 1: "South"})
    north, south = (Player(node, table.id, token) for token in table.tokens.values())

    def listed(seat):
        cookie = {"Cookie": "{name}={value}".format(**table.cookies[seat])}
        return http.get(f"{node.url}/api/me/tables", headers=cookie).json()["tables"]

    assert [(t["id"], t["names"], t["my_turn"]) for t in listed(0)] == [(table.id, ["South"], True)]
    assert not listed(1)[0]["my_turn"]
    north.move("play 7H")
    south.move("play 9H")
    assert listed(0) == []
    assert http.get(f"{node.url}/api/me/tables").json() == {"tables": []}


def test_chat_stays_text_and_makes_no_move_stale(node):
    first = host(node, start=True)
    before = first.look()
    with Player(node, first.table).socket() as socket:
        first.do("chat", text="  <b>Szia</b>\x00\x1b[2J\r\n\u202eЋао 🂡 ")
        assert socket.until(type="chat")["text"] == "<b>Szia</b>[2J Ћао 🂡"
        first.do("chat", reaction="wow")
        assert socket.until(type="chat") == {
            "type": "chat",
            "member": before["member"],
            "name": "Host",
            "seat": 0,
            "reaction": "wow",
        }
    first.do("moves", revision=before["revision"], move=before["legal_moves"][0])
    assert refusal(first.post("chat", text=" ")) == (422, "bad_request")
    with first.socket() as socket:
        assert len(socket.next()["chat"]) == 2


def test_a_rematch_keeps_the_tally_and_passes_the_start_round(node):
    north, south = staged(node, position=ALMOST_OVER, seed=7, people={0: "North", 1: "South"})
    assert refusal(north.post("rematch")) == (409, "not_over")
    running = north.move("play 7H")
    assert (running["seed"], running["seed_hash"]) == (None, kibic.seed_hash(7))
    assert query(node.db, select(matches).where(matches.c.id == running["match"])) == []
    over = south.move("play 9H")
    assert (over["status"], over["seed"], over["view"]["winners"]) == ("over", "7", [0])

    again = south.do("rematch")
    assert north.do("rematch")["match"] == again["match"] != over["match"]
    assert [(s["name"], s["chair"], s["wins"]) for s in again["seats"]] == [("South", 1, 0), ("North", 0, 1)]
    assert (again["seat"], again["to_move"], again["revision"], again["seed"]) == (0, 0, 2, None)

    [kept] = query(node.db, select(matches).where(matches.c.id == over["match"]))
    assert (kept.game, kept.seed, kept.moves) == ("makao", "7", "play 7H\nplay 9H")
    seats = query(node.db, select(match_seats).where(match_seats.c.match_id == kept.id).order_by("seat"))
    assert [(seat.name, seat.won) for seat in seats] == [("North", True), ("South", False)]
