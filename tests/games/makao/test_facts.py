"""What the table tells a player, held against the engine over random play."""

import random
from collections import Counter

import pytest
from support.random_play import makao_mixture, positions
from support.stacking import played, stacked

import kibic
from kibic.games.makao.facts import facts_of
from kibic.games.makao.legend import legend
from kibic.locales import translator

MAKAO = kibic.GAMES["makao"]
# Short hands end often, and the last round is where a promise can be false.
TABLES = [
    (4, {"hand_size": 3}),
    (5, {"hand_size": 3, "play_on": True}),
    (5, {"hand_size": 3, "play_on": True, "powers": "Q:reverse,J:reverse,A:again,7:back1,8:skip"}),
    (3, {"preset": "hungarian"}),
    (3, {"preset": "mau_mau", "several": True}),
    *[makao_mixture(seed)[1:] for seed in range(6)],
]


def calling(game, chance):
    moves = game.legal_moves()
    return chance.choice([move for move in moves if move.call] or moves)


def test_a_promised_place_is_taken_unless_a_penalty_comes():
    seen = Counter()
    for players, rules in TABLES[:3]:
        for seed in range(25):
            game, chance, promised = kibic.new_game("makao", players, seed, rules), random.Random(seed), {}
            while not game.is_over and len(game.moves) < 200:
                for seat in range(players):
                    if game.hands[seat].size or seat == game.to_move or seat in game.finished:
                        continue
                    facts = facts_of(game.view(seat))
                    seen[facts["situation"]] += 1
                    if "place" in facts:
                        assert (facts["place"] == 1) == (facts["situation"] == "wait_to_win")
                        assert promised.setdefault(seat, facts["place"]) == facts["place"]
                    if "ahead" in facts:
                        assert facts["ahead"] not in (seat, *game.finished)
                        assert not game.hands[facts["ahead"]].size
                before = len(game.events)
                game.play(calling(game, chance))
                for event in game.events[before:]:
                    if event.kind == "draw":
                        promised.pop(event.seat, None)
                    elif event.kind == "out":
                        assert promised.pop(event.seat, event.place) == event.place
                        assert not promised, "somebody went out before the one who was promised that place"
    assert set(seen) == {"wait_to_win", "wait_for_place", "wait_behind", "wait_for_turn"}


def test_the_second_empty_hand_is_told_who_comes_first():
    game = played(stacked("makao", ["7H", "8H", "9H 4C 5C"], "7S"), "play 7H", "play 8H")
    assert facts_of(game.view(0))["situation"] == "wait_to_win"
    behind = facts_of(game.view(1))
    assert (behind["situation"], behind["ahead"]) == ("wait_behind", 0)


#: The kinds of move that each situation's sentence offers.
OFFERED = {
    "play": {"play"},
    "play_more": {"play"},
    "play_or_draw": {"play", "draw"},
    "answer": {"play", "draw"},
    "play_drawn": {"play", "pass"},
    "answer_stop": {"play", "pass"},
    "draw": {"draw"},
    "draw_again": {"draw"},
    "take_penalty": {"draw"},
    "pass": {"pass"},
    "pass_drawn": {"pass"},
    "take_stop": {"pass"},
}


def test_a_prompt_offers_exactly_what_the_engine_allows():
    seen = set()
    for number, (players, rules) in enumerate(TABLES):
        for game in positions("makao", players, rules, seed=number, cut_off=150):
            if game.is_over:
                break
            view, moves = game.view(game.to_move), game.legal_moves()
            facts = facts_of(view)
            situation = facts["situation"]
            seen.add(situation)
            assert OFFERED[situation] == {move.kind for move in moves}
            if situation in ("draw", "pass"):
                assert not any(card.bit & view.fitting() for card in view.hand.cards())
            if any(move.call for move in moves):
                assert facts["call"] == "due"
            leaders = {move.card.text for move in moves if move.more}
            playable = {move.card.text for move in moves if move.card}
            assert leaders == {card for cards in facts.get("together", []) for card in cards} & playable
    assert seen >= set(OFFERED) - {"pass", "draw_again"}


def test_every_set_can_be_played_to_its_end_and_its_call_is_announced_as_due():
    game = played(stacked("makao", ["9H 9S 9C KD", 4], "7H", rules={"several": True}))
    facts = facts_of(game.view(0))
    assert ([sorted(cards) for cards in facts["together"]], facts["call"]) == ([["9C", "9H", "9S"]], "due")
    for move in ("play 9H more", "play 9C more"):
        game.play(move)
        assert facts_of(game.view(0))["call"] == "due"
    game.play("play 9S makao")


def test_the_penalty_named_is_what_can_be_drawn():
    game = played(stacked("makao", ["9H 8D", 100], "2S", penalty=6))
    assert facts_of(game.view(0))["draws"] == 1
    game.play("draw")
    assert game.hands[0].size == 3


@pytest.mark.parametrize("wild_aces", [False, True])
@pytest.mark.parametrize("cancels", [False, True])
def test_the_words_on_aces_against_a_penalty_follow_the_rules(wild_aces, cancels):
    rules = {"wild_aces": wild_aces, "ace_stops_penalty": cancels}
    game = played(stacked("makao", ["AS AH 9D", 4], "2S", penalty=2, rules=rules))
    fitting = facts_of(game.view(0))["fitting"]
    assert ("A" in fitting["ranks"]) == (cancels and wild_aces)
    assert ({"rank": "A", "suit": "S"} in fitting["cards"]) == (cancels and not wild_aces)
    with pytest.raises(kibic.IllegalMove) as refusal:
        game.play("play 9D")
    assert ("an ace" in str(refusal.value)) == cancels
    sentences = legend(game.rules, translator("en"))["sentences"]
    assert ("Any ace cancels a penalty." in sentences) == (cancels and wild_aces)


@pytest.mark.parametrize("rules", [{"powers": "2:draw2,2C:back4"}, *[rules for _, rules in TABLES[2:]]])
def test_the_legend_gives_every_card_the_engines_power(rules):
    game = kibic.new_game("makao", 2, 1, rules)
    entries = legend(game.rules, translator("en"))["powers"]
    told = [(card, entry["kind"], entry["count"]) for entry in entries for card in entry["cards"]]
    powers = {card.text: game.house.powers.of(card) for card in MAKAO.pack(rules).cards}
    assert sorted(told) == sorted(
        (card, power.kind, power.count) for card, power in powers.items() if power.kind != "plain"
    )
