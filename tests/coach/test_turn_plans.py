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


def check_plan(game, plan):
    """A plan is legal, and ends with the first move that shows something new, neither sooner nor later."""
    trial, ends = game.copy(), []
    for move in map(game.read_move, plan):
        ends.append(any(event.ends_deal for event in trial.play(move)) or not move.undoable)
    assert ends == [False] * (len(plan) - 1) + [True]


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
        check_plan(game, advice.plan)
        continued += bool(expected)
        move, expected = advice.move, advice.plan[1:]
        if strays and strays.random() < 0.3:
            move, expected = str(strays.choice(view.legal_moves())), ()
        game.play(move)
        turns -= move.startswith("discard")
    return continued


def test_a_search_that_answers_with_random_lines_still_gives_whole_plans(monkeypatch):
    def choose(view):
        dice, game, line = random.Random(repr(view)), kibic.sample_game(view, 0), []
        while not line or line[-1].undoable:
            moves = [move for move in game.legal_moves() if move.kind not in ("discard", "draw")]
            line.append(dice.choice(moves or game.legal_moves()))
            if any(event.ends_deal for event in game.play(line[-1])):
                break
        return line

    monkeypatch.setattr(hints, "think", answering(choose))
    games = [kibic.new_game("fortuna", 2, seed, {"repeat_suits": seed % 2 == 0}) for seed in range(6)]
    assert sum(follow_hints(game, 8, 1, random.Random(seed)) for seed, game in enumerate(games)) > 5


@pytest.mark.skipif(not kibic.COMPILED, reason="the plain engine's expert is slow")
def test_the_experts_own_hints_keep_to_their_plans():
    assert follow_hints(kibic.new_game("fortuna", 4, seed=64, rules={"deals": 1}), 12, 0.05) > 0


@pytest.mark.parametrize("games", [2, pytest.param(40, marks=pytest.mark.wide)])
def test_the_experts_hints_are_whole_plans_for_a_player_who_strays(games):
    for seed in range(games):
        rules = {"repeat_suits": seed % 2 == 0, "take_to_add": seed % 3 == 0}
        follow_hints(kibic.new_game("fortuna", 2 + seed % 4, seed, rules), 10, 0, random.Random(seed))
