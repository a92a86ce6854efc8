"""What the server sends against its description, and the facts against the engine."""

import json

import pytest
from jsonschema_rs import validator_for
from pydantic import TypeAdapter
from support.players import host, http
from support.random_play import TABLES, positions, table_id

import kibic
from kibic.tables import scene
from kibic.web.api.shapes import SHAPES


def holds(shape, data):
    """Fails on a missing field, a wrong type, and a field that the shape does not name."""
    return shape.validate_python(data, strict=True) == data


@pytest.mark.parametrize(("name", "players", "rules"), TABLES[::2], ids=table_id)
def test_whole_games_have_their_shapes_and_true_facts(name, players, rules):
    shapes = SHAPES[name]
    view, event, move, facts = map(TypeAdapter, (shapes.view, shapes.event, shapes.move, shapes.facts | None))
    for game in positions(name, players, rules, seed=1, cut_off=200):
        seen = scene.scene(game, game.view(game.to_move))
        assert holds(view, seen["view"])
        assert holds(facts, seen["facts"])
        assert all(holds(move, one) for one in seen["legal_moves_data"])
        assert [one["text"] for one in seen["legal_moves_data"]] == list(map(str, game.legal_moves()))
        assert all(holds(event, one.seen_by(0).to_dict()) for one in game.events[-4:])
        if game.is_over:
            assert seen["standings"][0]["seat"] in game.winners
            continue
        offers, refused = scene.offers(game, game.to_move, seen["view"]["hand"][:1])
        assert all(holds(TypeAdapter(shapes.offer), offer) for offer in offers)
        assert all(game.refusal(game.read_move(one["text"])) for one in refused + seen["facts"]["refused"])


def test_a_field_that_is_not_described_is_noticed():
    view = kibic.new_game("makao", seed=1).view(0).to_dict()
    assert not holds(TypeAdapter(SHAPES["makao"].view), view | {"melds": []})


@pytest.mark.parametrize(
    ("name", "players", "rules"), [table for table in TABLES if table[0] == "makao"][::2], ids=table_id
)
def test_every_card_of_a_makao_hand_fits_as_said_or_gets_a_reason_about_the_card(name, players, rules):
    for game in positions(name, players, rules, seed=2, cut_off=150):
        if game.is_over:
            break
        seen = scene.scene(game, game.view(game.to_move))
        fitting, hand = seen["facts"]["fitting"], set(seen["view"]["hand"])
        single = [card["rank"] + card["suit"] for card in fitting["cards"]]
        fits = {
            card
            for card in hand
            if card[0] in fitting["ranks"] or card[1] in fitting["suits"] or card in single
        }
        legal = {card for move in seen["legal_moves_data"] for card in move["cards"]}
        assert legal == (fits & {seen["view"]["drawn"]} if seen["view"]["has_drawn"] else fits)
        refused = {card: move["text"] for move in seen["facts"]["refused"] for card in move["cards"]}
        assert set(refused) == hand - legal
        assert not any("ask" in game.refusal(game.read_move(text)).code for text in refused.values())


@pytest.mark.parametrize("game", kibic.GAMES)
def test_a_live_table_is_as_openapi_describes_it(node, game):
    components = http.get(f"{node.url}/api/openapi.json").json()["components"]
    table = validator_for({"$ref": "#/components/schemas/Table", "components": components})
    me = host(node, game)
    table.validate(me.look())
    me.do("start")
    with me.socket() as socket:
        socket.next()
        greeting = json.loads(socket.frames[0])
    table.validate(greeting)
    assert set(greeting) - set(components["schemas"][f"{game.title()}Table"]["properties"]) == {"type"}
    assert not table.is_valid(greeting | {"game": next(other for other in kibic.GAMES if other != game)})


def test_the_legend_says_what_each_card_does_and_refuses_bad_rules(node):
    def ask(rules):
        return http.get(f"{node.url}/api/games/makao/legend", params={"rules": rules, "lang": "hu"})

    powers = ask('{"preset": "hungarian"}').json()["powers"]
    assert [(power["name"], power["kind"]) for power in powers][:2] == [("hetes", "draw"), ("alsó", "wild")]
    assert (ask('{"powers": "7:fly"}').status_code, ask("{").json()["code"]) == (422, "bad_rules")


def test_house_rules_are_worded_in_the_readers_language(node):
    def ask(rules, **more):
        return http.get(f"{node.url}/api/games/fortuna/rules", params={"rules": rules, **more})

    assert ask('{"target": 300, "reshuffles": 1}').json() == {
        "sentences": {"target": "The match is played to 300 points."}
    }
    hungarian = ask('{"target": 300}', lang="hu")
    assert "300 pont" in hungarian.json()["sentences"]["target"]
    assert "max-age" in hungarian.headers["cache-control"]
    for bad in ('{"jokers": true}', '{"target": 0}', "[1]", "{"):
        assert (ask(bad).status_code, ask(bad).json()["code"]) == (422, "bad_rules")
