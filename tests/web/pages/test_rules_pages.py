"""The rules pages are written for the rules in force, and their pictures are true."""

import json
import random
import re

import pytest
from support.stacking import stacked

import kibic
from kibic.games.makao.powers import COUNTED_KINDS, OTHER_KINDS
from kibic.locales import translator
from kibic.web.pages.games.makao.examples import Examples

MAKAO = kibic.GAMES["makao"]
POWERS = ["draw1", "draw3", "back2", *OTHER_KINDS]


def page_for(client, game="makao", **rules):
    return client.get(f"/rules/{game}", params={"rules": json.dumps(rules)}).raise_for_status().text


def section(page, kind):
    return re.search(rf'<section data-power="{kind}">.*?</section>', page, re.DOTALL)[0]


def verdicts(text):
    return dict(
        re.findall(r'"judged"><span data-show-card="(\w\w)"></span>\s*<span class="verdict (\w+)', text)
    )


def mixture(seed):
    dice = random.Random(seed)
    rules = {"pack": dice.choice(["french", "hungarian"]), "packs": dice.choice([1, 2]), "powers": ""}
    keys = [rank + suit for rank in MAKAO.pack(rules).ranks for suit in ("", *"CDHS")]
    powers = [f"{key}:{dice.choice(POWERS)}" for key in dice.sample(keys, dice.choice([0, 4, 12, len(keys)]))]
    switches = [
        "wild_aces",
        "ace_stops_penalty",
        "free_draw",
        "several",
        "forgotten_call_skips",
        "last_round",
    ]
    rules |= {name: dice.random() < 0.5 for name in switches} | {"powers": ",".join(powers)}
    return rules | {"deals": 0 if rules["last_round"] else dice.choice([0, 3])}


@pytest.mark.parametrize(
    ("preset", "kinds", "pack"),
    [
        ("classic", "draw suit", "french"),
        ("hungarian", "draw wild rank stop", "hungarian"),
        ("mau_mau", "draw back wild skip reverse again", "french"),
    ],
)
def test_a_preset_has_its_own_page(client, preset, kinds, pack):
    page = client.get("/rules/makao", params={"preset": preset}).text
    assert re.findall(r'data-power="(\w+)"', page) == kinds.split()
    assert f'data-pack="{pack}"' in page
    assert "one common form" in page
    assert "traditional" not in page
    assert f"/learn/makao?preset={preset}" in page


@pytest.mark.parametrize(
    ("rules", "sentence", "ace"),
    [
        ({}, None, "no"),
        ({"wild_aces": True}, None, "no"),
        ({"ace_stops_penalty": True}, "An ace that fits the suit cancels", "yes"),
        ({"ace_stops_penalty": True, "wild_aces": True}, "Any ace cancels", "yes"),
        ({"ace_stops_penalty": True, "powers": "2:draw2,A:suit,AC:wild"}, "or is wild", "yes"),
        ({"ace_stops_penalty": True, "powers": "2:draw2,A:stop"}, None, None),
    ],
)
def test_the_text_on_aces_against_penalties_follows_the_rules(client, rules, sentence, ace):
    page = page_for(client, **rules)
    assert sentence in section(page, "draw") if sentence else "cancels" not in page.split("<main")[1]
    assert verdicts(section(page, "draw")).get("AH") == ace


def test_the_pictures_of_turns_show_what_happens():
    examples = Examples(translator("en"), {"preset": "mau_mau"})
    outcomes = {
        kind: [what for _, what in examples.effect(kind).seats]
        for kind in ("back", "skip", "reverse", "again")
    }
    assert outcomes == {
        "back": ["draws 4 cards", "", "plays now"],
        "skip": ["plays now", "", "misses a turn"],
        "reverse": ["plays now", "", ""],
        "again": ["", "play again", ""],
    }


@pytest.mark.parametrize("seed", range(16))
def test_any_mixture_gets_a_true_page(client, seed):
    rules = mixture(seed)
    page = page_for(client, **rules)
    game = kibic.new_game("makao", 3, seed=0, rules=rules)
    assert set(re.findall(r'data-show-card="(\w\w)"', page)) <= set(map(str, game.pack.cards))
    kinds = {game.house.powers.of(card).kind for card in game.pack.cards} & {*COUNTED_KINDS, *OTHER_KINDS}
    assert set(re.findall(r'data-power="(\w+)"', page)) == kinds
    for kind in kinds & {"draw", "stop"}:
        top = re.search(r'"top"><span data-show-card="(\w\w)"', section(page, kind))[1]
        pending = {"penalty": 1} if kind == "draw" else {"stopped": True}
        for card, verdict in verdicts(section(page, kind)).items():
            held = kibic.from_position(stacked("makao", [card, 3], top, rules=rules, **pending))
            assert any(str(move).startswith("play") for move in held.legal_moves()) == (verdict == "yes")


@pytest.mark.parametrize("game", kibic.GAMES)
def test_every_option_changes_the_rules_text(client, game):
    def clauses(rules):
        return page_for(client, game, **rules).split("<section", 1)[1].rsplit("<section", 1)[0]

    base = {"powers": "7:draw2,A:suit"} if game == "makao" else {}
    for option in kibic.GAMES[game].options:
        others = base | ({"last_round": False} if (game, option.name) == ("makao", "deals") else {})
        value = {"switch": not option.default, "choice": "hungarian", "text": ""}.get(option.type)
        if option.type == "number":
            value = option.low if option.default == option.high else option.high
        assert clauses(others | {option.name: value}) != clauses(others), option.name


def test_a_tables_page_has_its_rules_and_their_name_as_text(client):
    wish = {"game": "makao", "players": 2, "rules": {"hand_size": 7}, "rules_name": "<i>Ours</i>"}
    table = client.post("/api/tables", json=wish).json()["id"]
    page = client.get("/rules/makao", params={"table": table}).text
    assert "At this table: &lt;i&gt;Ours&lt;/i&gt;" in page
    assert "Everyone gets <b>7 cards</b>" in page
    assert "Back to the table" not in client.get("/rules/fortuna", params={"table": table}).text


@pytest.mark.parametrize("query", [{"preset": "poker"}, {"rules": "{"}, {"rules": '{"pack": "hungarian"}'}])
def test_rules_that_cannot_be_read_give_the_usual_ones_with_a_word(client, query):
    page = client.get("/rules/makao", params=query).text
    assert "so these are the usual ones" in page
    assert 'data-pack="french"' in page
