"""Moves, undo, offers and hints, over HTTP and the socket."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter
from support.players import Player, host, http, logged_moves, refusal, staged
from support.positions import ALMOST_OVER, CAN_MELD
from support.stacking import stacked
from websockets.exceptions import ConnectionClosed

import kibic
from kibic.locales import translator
from kibic.web.api import answers

TWO = {0: "North", 1: "South"}


@pytest.mark.parametrize(("game", "rules"), [("makao", {}), ("fortuna", {"deals": 2})])
def test_a_whole_game_against_bots_follows_from_the_seed_it_reveals(node, game, rules):
    me = host(node, game, rules=rules, start=True)
    bot = kibic.bot("steady", seed=1)
    with me.socket("?history=true") as socket:
        promised = (table := socket.next())["seed_hash"]
        while not table["is_over"]:
            if table["legal_moves"]:
                move = bot.choose(kibic.view_from_dict(table["view"], table["history"]))
                socket.send(revision=table["revision"], move=str(move))
            table = socket.until(lambda later, seen=table["revision"]: later["revision"] > seen)
    assert kibic.seed_hash(int(table["seed"])) == promised
    replay = kibic.new_game(game, players=3, seed=int(table["seed"]), rules=rules)
    for move in logged_moves(node.db, me.table):
        replay.play(move)
    assert replay.view(0).to_dict() == table["view"]
    assert len(replay.moves) == table["revision"]
    with me.socket() as socket:
        last_score = socket.next()["last_score"]
    assert (last_score and last_score["deal"]) == rules.get("deals")


def test_the_table_is_what_the_api_description_says(server):
    [me] = staged(server, position=CAN_MELD)
    described = TypeAdapter(answers.Table).json_schema()["$defs"]
    table = me.move() | me.look(history=True)
    fields = described[f"{table['game'].title()}Table"]["properties"]
    assert set(table) == set(fields) - {
        "chat",
        "recent",
        "last_score",
        "removed",
        "is_removed",
        "reading_seconds",
        "idle_in",
        "fallbacks",
        "history_from",
        "free_chat",
        "blocked",
        "deals_in",
        "missed",
        "have_time",
    }
    TypeAdapter(answers.Table).validate_python(me.look())
    assert set(me.look()["seats"][0]) == set(described["Seat"]["properties"])


def test_a_repeated_move_takes_effect_once(node):
    north, _ = staged(node, position=CAN_MELD, people=TWO)
    with ThreadPoolExecutor(6) as tabs:
        tries = list(tabs.map(lambda _: north.post("moves", revision=0, move="MELD  run 5♥ 6h 7H"), range(6)))
    assert sorted(answer.status_code for answer in tries) == [200, 409, 409, 409, 409, 409]
    assert logged_moves(node.db, north.table) == ["meld run 5H 6H 7H"]
    with north.socket() as socket:
        socket.send(revision=0, move="discard KC")
        assert socket.until(type="refusal")["code"] == "stale"


def test_a_refused_move_says_why_in_the_movers_language_and_changes_nothing(server):
    north, south = staged(server, position=ALMOST_OVER, people=TWO)
    assert refusal(south.post("moves", revision=0, move="play 9H")) == (409, "not_your_turn")
    assert refusal(north.post("moves", revision=0, move="play 9H")) == (422, "not_in_hand")
    english = north.post("moves", revision=5, move="play 7H").json()["message"]
    for headers, language in [
        ({"Accept-Language": "hu-HU"}, "hu"),
        ({"Cookie": "kibic_lang=sr-Cyrl"}, "sr-Cyrl"),
    ]:
        north.headers.update(headers)
        message = north.post("moves", revision=5, move="play 7H").json()["message"]
        assert message == translator(language).gettext(english) != english
    assert north.look()["sequence"] == 0


def test_melds_and_adds_can_be_undone_until_the_discard(node):
    north, _ = staged(node, position=CAN_MELD, people=TWO)
    before = north.look()
    assert refusal(north.post("undo", revision=0)) == (409, "no_undo")
    melded = north.move("meld run 5H 6H 7H")
    assert north.move("add 0 8H high")["can_undo"]
    assert north.do("undo", revision=2)["view"] == melded["view"]
    assert refusal(north.post("undo", revision=2)) == (409, "stale")
    undone = north.do("undo", revision=3)
    assert (undone["view"], undone["revision"], undone["can_undo"]) == (before["view"], 4, False)
    assert north.look(history=True)["history"] == []
    north.move("meld run 6H 7H 8H")
    assert not north.move("discard KC")["can_undo"]


def test_several_adds_are_undone_in_one_request_or_none_is(server):
    position = stacked("fortuna", ["8H 9H KC QD", 3], "6D", has_drawn=True, melds=[["run 5H 6H 7H"], []])
    north, _ = staged(server, position=position, people=TWO)
    before = north.look()["view"]
    north.move("add 0 8H high")
    north.move("add 0 9H high")
    assert refusal(north.post("undo", revision=2, count=3)) == (409, "no_undo")
    assert north.do("undo", revision=2, count=2)["view"] == before


def test_going_out_cannot_be_undone(server):
    # Seat 1 goes out, and also starts the second deal.
    position = stacked("fortuna", ["9S 9C", "5H 6H 7H"], "3S", has_drawn=True, to_move=1)
    _, south = staged(server, position=position, people=TWO)
    assert south.move("meld run 5H 6H 7H")["to_move"] == 1
    assert refusal(south.post("undo", revision=1)) == (409, "no_undo")


def test_offers_come_from_the_askers_own_hand(server):
    north, south = staged(server, position=CAN_MELD, people=TWO)
    [offer] = north.do("offers", cards=["7H", "5H", "6H"])["offers"]
    assert (offer["moves"], offer["points"]) == (["meld run 5H 6H 7H"], 15)
    assert south.do("offers", cards=["7H", "5H", "6H"])["offers"] == []
    [objection] = north.do("offers", cards=["7H", "5H", "KC"])["objections"]
    assert objection == {
        "index": None,
        "code": "run_mixes_suits",
        "message": "The cards of a run must be of one suit.",
    }
    assert north.post("offers", cards=["ZZ"]).status_code == 422


def test_a_hint_is_always_there_against_bots(server):
    [me] = staged(server, position=ALMOST_OVER)
    assert me.look()["can_hint"]
    hint = me.do("hint")
    assert (hint["move"], hint["revision"]) == ("play 7H", 0)
    assert (hint["plan"], hint["plan_data"]) == (["play 7H"], [hint["move_data"]])
    assert hint["reason"]


def test_among_people_a_hint_needs_the_host_and_is_seen(server):
    north, south = staged(server, position=ALMOST_OVER, people=TWO)
    assert not north.look()["can_hint"]
    assert refusal(north.post("hint")) == (403, "no_hints")
    north.do("settings", hints=True)
    assert refusal(south.post("hint")) == (409, "not_your_turn")
    with south.socket() as socket:
        north.do("hint")
        assert socket.until(type="hint") == {"type": "hint", "seat": 0}
        assert "7H" not in "".join(socket.frames)


def test_the_socket_answers_nonsense_and_stays_open(server):
    with host(server).socket() as socket:
        for frame in [
            "",
            "{",
            "[]",
            '{"move": 3}',
            b"\xff",
            '{"revision": 0, "move": "\\ud800"}',
            "[" * 3000,
        ]:
            socket.connection.send(frame)
            assert socket.until(type="refusal")["code"] == "bad_request"
        socket.send(type="ping")
        assert socket.until(type="pong") == {"type": "pong"}


@pytest.mark.parametrize("name", ["a" * 14, "%00", "x"])
def test_an_unknown_table_is_named_as_such(node, name):
    nobody = Player(node, name)
    assert refusal(http.get(nobody.url)) == (404, "no_table")
    with nobody.socket() as socket:
        assert socket.next()["code"] == "no_table"
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.next()
