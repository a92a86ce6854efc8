from dataclasses import replace

import pytest
from support.clocked_server import ClockedServer
from support.people import Person, chat_shown_to
from support.players import http, refusal

from kibic.tables import blocking, quick_play, setup
from kibic.tables.room import Options, Seat, new_member


@pytest.fixture
def three(node):
    """A match under way, with Anna as its host."""
    anna = Person(node, "Anna").hosts()
    others = [Person(node, name).joins(anna) for name in ("Bela", "Cili")]
    anna.do("start")
    return anna, *others


def names(table):
    return [seat["name"] for seat in table["seats"]]


def test_a_block_hides_lines_old_and_new_from_the_blocker_alone_until_it_is_undone(three):
    anna, bela, cili = three
    cili.do("chat", text="old")
    before = cili.look()
    [block] = bela.blocks(cili)["blocks"]
    assert cili.look() | {"sequence": 0, "idle_in": 0} == before | {"sequence": 0, "idle_in": 0}
    assert bela.look()["blocked"] == [cili.member]
    with bela.socket() as socket:
        cili.do("chat", text="new")
        anna.do("chat", text="fine")
        assert socket.until(type="chat")["text"] == "fine"
    assert chat_shown_to(bela) == ["fine"]
    assert chat_shown_to(anna) == chat_shown_to(cili) == ["old", "new", "fine"]
    assert cili.ask("DELETE", f"/api/me/blocks/{block['id']}").json()["blocks"] == []
    assert bela.ask("GET", "/api/me/blocks").json()["blocks"] == [block]
    assert bela.ask("DELETE", f"/api/me/blocks/{block['id']}").json()["blocks"] == []
    assert chat_shown_to(bela) == ["old", "new", "fine"]


@pytest.mark.parametrize("how", [{}, {"watch": True}])
def test_neither_joins_the_other_and_only_the_blocker_is_told_why(three, how):
    _, bela, cili = three
    bela.blocks(cili)
    refused = cili.tries_to_join(bela.hosts(listed=True), **how)
    assert refusal(refused) == (403, "no_place")
    assert "block" not in refused.text
    assert refusal(bela.tries_to_join(cili.hosts(), **how)) == (403, "blocked")


def test_an_onlooker_gets_no_seat_beside_someone_who_blocked_them(node):
    anna = Person(node, "Anna").hosts()
    bela, cili = Person(node, "Bela").joins(anna), Person(node, "Cili").joins(anna, watch=True)
    bela.blocks(cili)
    assert refusal(cili.post("ask-seat", seat=2)) == (403, "no_place")
    assert refusal(anna.post("give-seat", seat=2, member=cili.member)) == (403, "no_place")
    assert names(anna.look()) == ["Anna", "Bela", None]


def test_before_the_deal_the_blocker_leaves_unless_they_are_host(node):
    anna = Person(node, "Anna").hosts()
    bela, cili = (Person(node, name).joins(anna) for name in ("Bela", "Cili"))
    bela.blocks(cili)
    assert names(anna.look()) == ["Anna", None, "Cili"]
    anna.blocks(cili)
    assert names(anna.look()) == ["Anna", None, None]


@pytest.mark.wide
def test_a_block_made_afterwards_parts_them_at_the_next_match(node):
    anna = Person(node, "Anna").hosts(players=2)
    bela = Person(node, "Bela").joins(anna)
    table = anna.do("start")
    while not table["is_over"]:
        mover = (anna, bela)[table["to_move"]]
        moves = mover.look()["legal_moves"]
        table = mover.do("moves", revision=table["revision"], move=max(moves, key=len))
    [met] = bela.ask("GET", "/api/me/blocks").json()["recent"]
    assert (met["id"], met["name"]) == (anna.id, "Anna")
    listing = bela.ask("POST", "/api/me/blocks", player=met["id"]).json()
    assert ([block["name"] for block in listing["blocks"]], listing["recent"]) == (["Anna"], [])
    assert met["face"] == listing["blocks"][0]["face"] == anna.ask("GET", "/api/me").json()["face"]
    table = anna.do("rematch")
    assert (table["status"], [seat["kind"] for seat in table["seats"]]) == ("playing", ["bot", "person"])
    assert bela.member is None


def test_someone_who_has_left_can_still_be_blocked(three):
    _, bela, cili = three
    cili.do("chat", text="parting shot")
    member = cili.member
    cili.do("leave")
    listing = bela.ask("POST", "/api/me/blocks", table=bela.table, member=member).json()
    assert [block["name"] for block in listing["blocks"]] == ["Cili"]
    bela.do("chat", reaction="wow")
    assert chat_shown_to(bela) == ["wow"]
    assert refusal(cili.tries_to_join(bela)) == (403, "no_place")


def test_a_seat_handed_out_unasked_does_not_go_to_someone_kept_apart():
    anna, bela = (new_member(name, name)[0] for name in ("anna", "bela"))
    old = replace(setup.open_room("makao", 2, {}, Options(), anna), members=(anna, bela))
    new = old.with_seat(1, Seat(1, bela.id))
    assert blocking.vetted(old, new, blocking.Barriers(), set()) is new
    barriers = blocking.Barriers(blocks=frozenset({("anna", "bela")}))
    assert blocking.vetted(old, new, barriers, set()) == replace(old, members=(anna,))


def test_someone_in_line_does_not_push_out_the_player_who_blocked_them():
    anna, bela = (new_member(name, name)[0] for name in ("anna", "bela"))
    old = replace(quick_play.empty_room("makao", None), members=(anna, bela)).with_seat(0, Seat(0, anna.id))
    dealt = setup.deal(old.with_seat(1, Seat(1, bela.id)), 0)
    room = blocking.vetted(old, dealt, blocking.Barriers(blocks=frozenset({("anna", "bela")})), set())
    assert (room.seated(), room.match) == ([anna], dealt.match)


@pytest.mark.parametrize("path", ["/api/me/blocks", "/api/reports"])
def test_naming_nobody_or_oneself_is_refused(node, path):
    anna = Person(node, "Anna").hosts()
    for body, refused in [
        ({}, (422, "bad_request")),
        ({"table": anna.table}, (422, "bad_request")),
        ({"player": "a\0"}, (422, "bad_request")),
        ({"player": "nobody"}, (404, "no_player")),
        ({"table": anna.table, "member": "name"}, (404, "no_player")),
        ({"table": "nowhere", "member": "name"}, (404, "no_table")),
        ({"player": anna.id}, (422, "yourself")),
        ({"table": anna.table, "member": anna.member}, (422, "yourself")),
    ]:
        assert refusal(anna.ask("POST", path, **body)) == refused
    assert refusal(http.post(node.url + path, json={"player": anna.id})) == (401, "not_played")


def test_deleting_ones_data_undoes_no_block_against_one(three):
    _, bela, cili = three
    bela.blocks(cili)
    cili.ask("DELETE", "/api/me").raise_for_status()
    assert refusal(cili.tries_to_join(bela.hosts())) == (403, "no_place")


def test_quick_play_parts_them_at_once_and_never_brings_them_together_again(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as site:
        anna, bela = (Person(site, name).seeks() for name in ("Anna", "Bela"))
        first = anna.table
        assert bela.table == first
        assert refusal(bela.post("chat", text="hi")) == (403, "reactions_only")
        anna.blocks(bela)
        assert names(bela.look()) == [None, "Bela", None, None]
        assert anna.seeks().table != first
        bela.do("leave")
        assert bela.seeks().table != anna.table
