import pickle
import re

import pytest
from support.stacking import stacked

import kibic
from kibic.bots.search import SearchResult, think
from kibic.coach import hint
from kibic.coach.hints import reason_of
from kibic.locales import LANGUAGES, translator

ENGLISH = translator("en")


def view_of(game, hands, pile, **fields):
    return kibic.from_position(stacked(game, hands, pile, **fields), seed=1).view(0)


def test_brings_back_a_player_who_is_going_out():
    advice = hint(view_of("makao", ["5H 2H 9C", ""], "KH"))
    assert advice.move == "play 2H"
    assert advice.reason == "The next player has no cards left, and goes out unless you give them a penalty."


def test_goes_out_to_win_the_match():
    advice = hint(view_of("fortuna", ["JS QS KS", 9], "4D", has_drawn=True, totals=[480, 400]))
    assert advice.move == "meld run JS QS KS"
    assert advice.reason == "You can go out in this turn, with 70 points for the deal."


def test_goes_out_at_once_with_several_of_a_rank():
    game = kibic.from_position(stacked("makao", ["9H 9S 9C", 4], "KH", rules={"preset": "hungarian"}))
    for _ in range(3):
        game.play(hint(game.view(0)).move)
    assert game.winners == [0]


def test_is_the_experts_move_and_needs_only_the_view():
    game = kibic.from_position(stacked("makao", ["5H 9H KC 4S", 4], "KH"))
    view = game.view(0)
    assert len(view.legal_moves()) > 1
    advice = hint(pickle.loads(pickle.dumps(view)))
    assert advice.move == str(kibic.bot("expert", seed=0).choose(view))
    redealt = kibic.sample_game(view, seed=5)
    assert redealt.position() != game.position()
    assert hint(redealt.view(0)) == advice


def test_speaks_each_language():
    view = view_of("makao", ["5H 9C", 5], "KH")
    reasons = {language: hint(view, language).reason for language in LANGUAGES}
    assert len(set(reasons.values())) == 4
    assert "Makaó!" in reasons["hu"]
    assert "Макао!" in reasons["sr-Cyrl"]


@pytest.mark.parametrize("seat", [1, None])
def test_needs_the_seat_to_move(seat):
    with pytest.raises(ValueError, match="seat to move"):
        hint(kibic.new_game("makao", seed=1).view(seat))


@pytest.mark.parametrize("name", kibic.GAMES)
def test_every_position_gets_a_whole_sentence(name):
    game = kibic.new_game(name, 3, seed=2)
    while not game.is_over and len(game.moves) < (60 if kibic.COMPILED else 8):
        view = game.view(game.to_move)
        thought = think(view, 0, effort=0.01)
        for language in LANGUAGES:
            sentence = reason_of(view, thought, translator(language)).sentence
            assert re.fullmatch(r"[^{}]+\.", sentence)
            assert sentence[0].isupper()
        game.play(thought.move)


@pytest.mark.parametrize(
    ("wins", "rules", "sentence"),
    [
        (30, {}, "The expert rates your winning chance at 60% with this, 30% with the next best move."),
        (59, {}, "It is a close call: another move is about as good."),
        (30, {"play_on": True}, "The expert rates your prospects highest with this move."),
        (30, {"deals": 2, "last_round": False}, "The expert rates your prospects highest with this move."),
    ],
)
def test_with_nothing_else_to_say_it_gives_the_figures_of_the_search(wins, rules, sentence):
    view = view_of("makao", ["5H 6H 9C", 5, 5], "KH", rules=rules)
    five, six = view.legal_moves()
    thought = SearchResult(five, {five: [five], six: [six]}, {five: 0.6, six: wins / 100})
    assert reason_of(view, thought, ENGLISH).sentence == sentence
