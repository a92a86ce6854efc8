"""A Fortuna turn's hints follow one plan, whatever the search answers."""

import random
import re

import pytest
from support.stacking import stacked

import kibic
from kibic.bots.search import SearchResult
from kibic.coach import hint, hints
from kibic.locales import translator

PLAN = ["meld run 5H 6H 7H", "add 0 8H high", "meld group 9C 9S 2C", "discard KD"]


def answering(choose):
    def think(view, *_):
        line = choose(view)
        return SearchResult(line[0], {line[0]: line}, {line[0]: 0.5})

    return think


@pytest.fixture
def game(monkeypatch):
    """The search gives `PLAN` at the turn's start, and anywhere else would stop laying."""
    game = kibic.from_position(stacked("fortuna", ["5H 6H 7H 8H 9C 9S 2C 2D KD 3C", 9], "4D", has_drawn=True))

    def choose(view):
        return [game.read_move(text) for text in (PLAN if len(view.hand) == 10 else ["discard 3C"])]

    monkeypatch.setattr(hints, "think", answering(choose))
    return game


def test_each_hint_is_the_rest_of_the_first_and_names_the_same_points(game):
    for done, move in enumerate(PLAN):
        advice = hint(game.view(0))
        assert (advice.move, list(advice.plan)) == (move, PLAN[done:])
        assert move.startswith("discard") or advice.reason == "This way you lay 55 points in this turn."
        game.play(move)


@pytest.mark.parametrize(
    ("played", "rest"),
    [
        ("meld run 5H 6H 7H 8H", PLAN[2:]),
        ("meld run 6H 7H 8H", ["meld group 9C 9S 2C", "add 0 5H low", "discard KD"]),
        ("meld group 9S 9C 2D", ["meld run 5H 6H 7H", "add 1 8H high", "discard KD"]),
        ("meld run 5H 6H 2C", ["discard 3C"]),
    ],
)
def test_the_plan_stands_in_any_order_until_the_player_leaves_it(game, played, rest):
    game.play(played)
    assert list(hint(game.view(0)).plan) == rest


def test_a_plan_is_explained_by_its_points_even_when_its_rival_lays_as_many(game):
    ours, rival = (
        [game.read_move(text) for text in line] for line in (PLAN, [PLAN[2], "meld run 5H 6H 7H 8H", PLAN[3]])
    )
    search = SearchResult(ours[0], {ours[0]: ours, rival[0]: rival}, {ours[0]: 0.6, rival[0]: 0.4})
    assert hints.reason_of(game.view(0), search, translator("en")).kind == "lay"


def follow_hints(game, turns, effort, strays=None):
    """Plays seat 0 by its hints against steady bots, and checks each hint against the one before."""
    bot, expected, continued = kibic.bot("steady", seed=64), (), 0
    while turns and not game.is_over:
        view = game.view(game.to_move)
        if game.to_move != 0:
            game.play(bot.choose(view))
            continue
        advice = hint(view, effort=effort)
        assert not expected or advice.plan == expected
        assert re.fullmatch(r"[^{}]+\.", advice.reason)
        continued += bool(expected)
        move, expected = advice.move, advice.plan[1:]
        if strays and strays.random() < 0.3:
            move, expected = str(strays.choice(view.legal_moves())), ()
        game.play(move)
        turns -= move.startswith("discard")
    return continued


def test_a_search_that_answers_one_random_move_at_a_time_still_gives_whole_plans(monkeypatch):
    def choose(view):
        moves = [move for move in view.legal_moves() if move.kind not in ("discard", "draw")]
        return [random.Random(repr(view)).choice(moves or view.legal_moves())]

    monkeypatch.setattr(hints, "think", answering(choose))
    games = [kibic.new_game("fortuna", 2, seed, {"repeat_suits": seed % 2 == 0}) for seed in range(6)]
    assert sum(follow_hints(game, 8, 1, random.Random(seed)) for seed, game in enumerate(games)) > 5


@pytest.mark.skipif(not kibic.COMPILED, reason="the plain engine's expert is slow")
def test_the_experts_own_hints_keep_to_their_plans():
    assert follow_hints(kibic.new_game("fortuna", 4, seed=64, rules={"deals": 1}), 12, 0.05) > 0
