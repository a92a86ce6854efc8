"""Choosing Makaó's rules: presets, powers and impossible mixtures."""

import pytest
from support.stacking import played, stacked

import kibic
from kibic import records
from kibic.locales import translator

MAKAO = kibic.GAMES["makao"]


@pytest.mark.parametrize(
    ("players", "rules", "cause"),
    [
        (2, {"preset": "polish"}, "preset must be one of classic, hungarian, mau_mau"),
        (2, {"pack": "swiss"}, "pack must be one of french, hungarian"),
        (2, {"pack": "hungarian"}, "powers names 2, which the hungarian pack lacks"),
        (2, {"preset": "hungarian", "powers": "3H:skip"}, "powers names 3H"),
        (2, {"powers": "7:draw2, 7:skip"}, "powers names 7 twice"),
        (2, {"powers": "10:skip,T:stop"}, "powers names T twice"),
        (2, {"powers": "7:draw10"}, "no power 'draw10'"),
        (2, {"powers": "7:fly"}, "no power 'fly'"),
        (2, {"powers": "X:skip"}, "'X', which is neither a rank nor a card"),
        (2, {"powers": "skip"}, "KEY:POWER"),
        (2, {"powers": "7:skip," * 200}, "at most 1000 characters"),
        (2, {"powers": 7}, "powers must be text"),
        (2, {"deals": 3}, "needs last_round and play_on to be false"),
        (2, {"preset": "mau_mau", "deals": 3, "play_on": True}, "needs last_round and play_on to be false"),
        (7, {"preset": "hungarian"}, "32 cards are too few for 7 players: at most 6"),
        (4, {"preset": "hungarian", "hand_size": 8}, "at most 3"),
        (18, {"preset": "mau_mau"}, "at most 17"),
    ],
)
def test_an_impossible_mixture_names_its_cause(players, rules, cause):
    with pytest.raises(ValueError, match=cause):
        kibic.new_game("makao", players, 1, rules)


@pytest.mark.parametrize("preset", MAKAO.presets)
def test_a_game_reports_options_that_equal_its_preset(preset):
    rules = kibic.new_game("makao", rules={"preset": preset}).rules
    assert "preset" not in rules
    assert MAKAO.preset_of(rules) == preset
    assert MAKAO.preset_of(rules | {"hand_size": 3}) is None


def test_powers_have_one_spelling():
    typed = kibic.new_game("makao", 2, 1, {"powers": " a : SUIT,3:Draw 3,2:draw2,", "pack": "French"})
    assert typed.record() == kibic.new_game("makao", 2, 1).record()
    assert MAKAO.check_rules({"powers": "10♥:skip,7:stop"})["powers"] == "7:stop,TH:skip"


def test_the_hungarian_pack_is_the_documented_order_without_the_absent_cards():
    cards = [rank + suit for suit in "CDHS" for rank in "A789TJQK"]
    assert MAKAO.pack({"preset": "hungarian", "packs": 2}).cards == cards * 2


@pytest.mark.parametrize(
    "header",
    [
        "preset=mau_mau powers=7:draw2,8:skip",
        "Preset = MAU_MAU, Powers = 8: skip, 7: draw2",
        "powers=7:draw2 8:skip hand_size=6 free_draw call_penalty=2 forgotten_call_skips=no last_round=off",
    ],
)
def test_a_typed_record_takes_presets_and_powers(header):
    game = kibic.from_record(f'[Game "makao"]\n[Players "2"]\n[Seed "1"]\n[Rules "{header}"]')
    assert game.rules == MAKAO.check_rules({"preset": "mau_mau", "powers": "7:draw2,8:skip"})


@pytest.mark.parametrize("header", ["powers=none several", "powers= several=true", "several powers="])
def test_a_record_takes_no_powers(header):
    game = kibic.from_record(f'[Game "makao"]\n[Players "2"]\n[Seed "1"]\n[Rules "{header}"]')
    assert kibic.from_record(game.record()).rules == MAKAO.check_rules({"powers": "", "several": True})


def test_a_record_names_the_line_of_impossible_rules():
    with pytest.raises(ValueError, match=r"line 4: .*too few for 9 players"):
        kibic.from_record('[Game "makao"]\n[Players "9"]\n[Seed "1"]\n[Rules "preset=hungarian"]')


def test_a_reshuffle_in_the_move_that_ends_a_deal_is_recorded_and_verified():
    rules = {"preset": "mau_mau", "deals": 2}
    game = played(stacked("makao", ["2C", 3], "6C", only_stock=True, rules=rules), "play 2C")
    verdict = records.verify(records.read_record(game.record()))
    assert [(finding.deal, finding.reshuffle) for finding in verdict.findings] == [(1, 1), (2, 0)]
    assert verdict.confirmed


def test_new_fields_appear_only_while_they_differ():
    usual = kibic.new_game("makao").position().keys()
    game = played(stacked("makao", ["QS 4H 5H", 3, 3], "6S", rules={"preset": "mau_mau"}))
    assert game.position().keys() == usual
    assert [event.kind for event in game.play("play QS")] == ["play", "reverse"]
    assert game.position().keys() - usual == {"direction"}
    assert game.view(1).to_dict()["direction"] == -1


def test_the_sentences_on_aces_follow_the_other_rules():
    def sentences(**rules):
        return MAKAO.rule_sentences(rules, translator("en"))

    assert "fits the suit" in sentences(ace_stops_penalty=True)["ace_stops_penalty"]
    assert sentences(ace_stops_penalty=True, wild_aces=True)["ace_stops_penalty"].startswith("Any ace")
    assert sentences(ace_stops_penalty=True, wild_aces=True, powers="A:stop").keys() == {"powers"}
