from dataclasses import replace

import pytest

import kibic
from kibic.core.options import Choice, Number, Switch, Text, rules_text
from kibic.locales import translator

LATER = (
    Switch(name="jokers", default=False, words="Jokers are in."),
    Number(name="lives", default=3, low=1, high=9, words="Lives"),
    Choice(name="back", default="red", choices={"red": "Red", "blue": "Blue"}, words="The cards' backs"),
    Text(name="motto", default="", high=10, tidy=str.upper, words="Motto"),
)


@pytest.fixture(params=kibic.GAMES)
def grown(request):
    kind = kibic.GAMES[request.param]
    return replace(kind, options=(*kind.options, *LATER))


def test_an_unused_later_option_changes_no_rules_position_or_record(grown):
    usual = kibic.new_game(grown.name, 2, 1)
    game = grown.deal(2, 1, grown.check_rules({"jokers": False, "lives": 3}))
    assert (game.rules, game.position(), game.record()) == (usual.rules, usual.position(), usual.record())
    assert grown.rule_sentences(usual.rules, translator("en")) == {}


def test_later_options_are_typed_reported_and_worded_once_they_differ(grown):
    rules = grown.read_rules(["Jokers", "lives = 5", "back=BLUE", "motto=go"])
    assert rules_text(rules).endswith(" jokers=true lives=5 back=blue motto=GO")
    assert grown.read_rules(rules_text(rules).split()) == rules
    assert grown.rule_sentences(rules, translator("en"))["jokers"] == "Jokers are in."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("jokers=maybe", "jokers must be true or false"),
        ("lives=10", "lives must be a whole number from 1 to 9"),
        ("lives=many", "lives must be a whole number"),
        ("back=green", "back must be one of red, blue"),
        ("motto=far-too-long", "motto must be text of at most 10"),
        ("colour=red", "has no option 'colour'"),
    ],
)
def test_a_bad_value_is_refused_with_its_cause(grown, typed, cause):
    with pytest.raises(ValueError, match=cause):
        grown.read_rules([typed])


def test_the_released_options_are_always_reported():
    assert {name: " ".join(kibic.new_game(name).rules) for name in ("makao", "fortuna")} == {
        "makao": "wild_aces ace_stops_penalty free_draw forgotten_call_skips play_on",
        "fortuna": "target deals repeat_suits take_to_add reshuffles",
    }


@pytest.mark.parametrize("kind", kibic.GAMES.values(), ids=list(kibic.GAMES))
def test_every_option_has_words_in_another_language(kind):
    for option in kind.options:
        assert option.describe(translator("hu"))["label"] != option.describe(translator("en"))["label"]
