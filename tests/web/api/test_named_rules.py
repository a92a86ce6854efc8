"""A table's rules: their name, presets, and the players that they can serve."""

from support.players import host, http, refusal

import kibic


def test_rules_keep_their_name_until_they_change(node):
    first = host(node, rules={"free_draw": True}, rules_name=" <b>Grandma's</b>\n")
    assert first.do("settings", players=3)["rules_name"] == "<b>Grandma's</b>"
    assert refusal(first.post("settings", rules_name="x" * 31)) == (422, "name_too_long")
    assert first.do("settings", rules={"play_on": True}, rules_name="Sunday")["rules_name"] == "Sunday"
    assert first.do("settings", rules={"play_on": False})["rules_name"] == ""


def test_a_preset_replaces_the_tables_rules(node):
    first = host(node, rules={"wild_aces": True, "hand_size": 7})
    rules = first.do("settings", rules={"preset": "mau_mau"})["rules"]
    assert kibic.GAMES["makao"].preset_of(rules) == "mau_mau"


def test_a_program_that_asks_for_too_many_players_is_told_the_cause(node):
    wish = {"game": "makao", "players": 7, "rules": {"preset": "hungarian"}}
    answers = [
        http.post(f"{node.url}/api/tables", json=wish),
        host(node, players=6, rules=wish["rules"]).post("settings", players=7),
        host(node, players=7).post("settings", rules=wish["rules"]),
    ]
    for answer in answers:
        assert refusal(answer) == (422, "bad_rules")
        assert "32 cards are too few for 7 players" in answer.json()["message"]
