import random
from itertools import pairwise
from math import exp

import pytest

import kibic
from kibic.ratings.measured import bot_ratings, preset_of, rated_rules, skill_weight
from kibic.ratings.model import MODEL, SCALE, Rating


@pytest.mark.parametrize("game", kibic.GAMES)
def test_every_level_and_rated_table_was_measured(game):
    bots = bot_ratings(game)
    assert tuple(bots) == kibic.BOT_LEVELS
    assert all(weaker < stronger for weaker, stronger in pairwise(bots.values()))
    for name, rules in rated_rules(game).items():
        assert preset_of(game, kibic.GAMES[game].check_rules(rules)) == name
        assert 0 < skill_weight(game, name, 5) <= skill_weight(game, name, 2)
    assert skill_weight(game, preset_of(game, {}), 2) == 1


@pytest.mark.parametrize(("players", "weight"), [(2, 1.0), (4, 0.6)])
def test_a_rating_finds_the_true_strength(players, weight):
    dice, rating, means = random.Random(1), MODEL.newcomer, []
    bot, odds = Rating(1550), exp(weight * (1400 - 1550) / SCALE)
    for _ in range(800):
        if dice.random() < odds / (odds + players - 1):
            rating = MODEL.rate(rating, [bot] * (players - 1), [], weight)
        else:
            rating = MODEL.rate(rating, [], [bot], weight)
        means.append(rating.mean)
    assert sum(means[200:]) / 600 == pytest.approx(1400, abs=45)
    assert not rating.is_provisional


def test_a_surprise_moves_a_rating_more():
    own = Rating(1500, 50)
    easy, hard = (MODEL.rate(own, [Rating(mean)], [], 1).mean for mean in (1200, 1800))
    assert 1500 < easy < hard
    assert MODEL.rate(own, [], [], 1) == own


def test_combining_weighs_by_what_is_known():
    settled, lucky = Rating(1450, 40), Rating(1700, 160)
    both = MODEL.combined(settled, lucky)
    assert both == pytest.approx(MODEL.combined(lucky, settled))
    assert 1450 < both.mean < 1475
    assert both.deviation < 40
    assert MODEL.combined(settled, MODEL.newcomer) == pytest.approx(settled)
