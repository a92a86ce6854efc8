"""The route behind the form for house rules."""

from urllib.parse import parse_qs, urlsplit

import pytest
from support.players import host, http, refusal

import kibic

MAKAO = kibic.GAMES["makao"]
HUNGARIAN = {"preset": "hungarian"}


@pytest.fixture
def ask(server):
    def post(game="makao", language="en", **draft):
        address = f"{server.url}/api/games/{game}/form"
        return http.post(address, json={"players": 4} | draft, headers={"Accept-Language": language})

    return post


def test_a_rank_or_one_card_is_given_a_power(ask):
    rules = HUNGARIAN
    for key, power in (("K", "skip"), ("KH", "back3"), ("Q", "")):
        form = ask(language="hu", rules=rules, card={"key": key, "power": power}).json()
        rules = form["rules"]
    assert rules["powers"] == "7:draw2,J:wild,K:skip,KH:back3,A:stop"
    named = [card["name"] for card in form["cards"] if card["power"]]
    assert named == ["Hetes", "Alsó", "Király", "Piros király", "Ász"]
    assert len(form["cards"]) == 8 + 32


def test_every_power_on_offer_is_one_that_the_engine_takes(ask):
    offered = ask().json()["powers"]
    assert len({power["sentence"] for power in offered}) == 2 * 9 + 7
    for power in offered:
        assert MAKAO.check_rules({"powers": f"K:{power['power']}"})["powers"] == f"K:{power['power']}"


def test_the_wild_aces_switch_does_not_overrule_a_choice_for_an_ace(ask):
    rules = ask(rules={"wild_aces": True}, card={"key": "AS", "power": "suit"}).json()["rules"]
    assert (rules["wild_aces"], rules["powers"]) == (False, "2:draw2,3:draw3,A:wild,AS:suit")


@pytest.mark.parametrize(
    ("rules", "change", "gives_way"),
    [
        ({}, {"pack": "hungarian"}, {"powers": "A:suit"}),
        ({"play_on": True}, {"deals": 3}, {"last_round": False, "play_on": False}),
        ({"deals": 3, "last_round": False}, {"last_round": True}, {"deals": 0}),
        ({"deals": 3, "last_round": False}, {"play_on": True}, {"deals": 0}),
    ],
)
def test_what_cannot_go_with_a_change_gives_way_with_a_word(ask, rules, change, gives_way):
    english, serbian = (ask(language=tag, rules=rules, change=change).json() for tag in ("en", "sr-Latn"))
    assert english["rules"] == MAKAO.every_rule(rules | change | gives_way)
    assert len(english["notes"]) == 1
    assert english["notes"] != serbian["notes"]


def test_a_switch_says_what_it_would_do_or_is_left_out(ask):
    assert (
        ask(rules={"wild_aces": True}).json()["labels"]["ace_stops_penalty"] == "Any ace cancels a penalty."
    )
    form = ask(rules={"ace_stops_penalty": True}, card={"key": "A", "power": "stop"}).json()
    assert not {"wild_aces", "ace_stops_penalty"} & form["labels"].keys()
    assert not form["rules"]["ace_stops_penalty"]


@pytest.mark.parametrize(("wanted", "players", "packs"), [(6, 6, 1), (7, 7, 2), (12, 12, 2), (13, 12, 2)])
def test_more_players_than_one_pack_can_serve_get_two(ask, server, wanted, players, packs):
    form = ask(rules=HUNGARIAN, players=wanted).json()
    assert (form["players"], form["table_rules"]["packs"], form["rules"]["packs"]) == (players, packs, 1)
    assert (bool(form["pack_note"]), bool(form["notes"])) == (packs == 2, players < wanted)
    assert host(server, players=players, rules=form["table_rules"]).do("start")["pack_size"] == 32 * packs


def test_the_link_carries_the_rules_and_their_name(ask):
    link = urlsplit(ask(rules={"hand_size": 7}, name=" Mama & <b>Tata</b> #1").json()["link"])
    assert link.path == "/new/makao"
    assert parse_qs(link.query) == {"rules": ['{"hand_size":7}'], "name": ["Mama & <b>Tata</b> #1"]}


def test_a_power_for_every_card_is_not_too_much(ask, server):
    powers = ",".join(f"{rank}{suit}:reverse" for rank in "23456789TJQKA" for suit in ("", *"CDHS"))
    form = ask(rules=MAKAO.every_rule({"powers": powers}), name="Ж" * 30).json()
    first = host(server, rules=form["table_rules"], rules_name=form["name"])
    assert first.do("settings", rules=form["table_rules"])["rules"]["powers"] == powers


@pytest.mark.parametrize(
    "draft",
    [
        {"card": {"key": "X", "power": "skip"}},
        {"card": {"key": "", "power": "skip"}},
        {"card": {"key": "7", "power": "explode"}},
        {"change": {"hand_size": 9}},
        {"rules": {"preset": "poker"}},
        {"game": "fortuna", "card": {"key": "7", "power": "skip"}},
    ],
)
def test_what_no_form_would_send_is_refused(ask, draft):
    assert refusal(ask(**draft)) == (422, "bad_rules")
