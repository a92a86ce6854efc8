"""The networks: their arithmetic, their inputs, their files and their training."""

import random
import runpy
from itertools import islice
from pathlib import Path

import pytest
from support.random_play import TABLES, positions, table_id

import kibic
from kibic.bots.catalogue import bots_for
from kibic.bots.decision import Decision
from kibic.bots.network import ONE, Network
from kibic.bots.selfplay import SelfPlay
from kibic.bots.weights import read_weights, weights_file

every_table = pytest.mark.parametrize(("name", "players", "rules"), TABLES, ids=table_id)


@pytest.fixture(scope="module")
def trainer():
    return runpy.run_path(str(Path(__file__).parents[2] / "scripts/train"))


@pytest.mark.parametrize("name", kibic.GAMES)
def test_whole_numbers_give_the_values_that_training_saw(trainer, name):
    sizes = [size for _, size in bots_for(name).features]
    weights = read_weights(weights_file(name, next(iter(bots_for(name).networks))))
    network, learner, chance = (
        Network(sizes, weights),
        trainer["Learner"](sizes, 0, weights),
        random.Random(1),
    )
    assert learner.whole_numbers() == weights
    for _ in range(50):
        features = [chance.randrange(size + 2) for size in sizes]
        assert network.value(features) / ONE == pytest.approx(learner.values(bytes(features))[0], abs=1e-4)


def test_weights_for_other_features_are_refused():
    with pytest.raises(ValueError, match="other features"):
        Network([3], [0] * 10)


def test_every_network_is_shipped_and_all_are_under_two_megabytes():
    files = [weights_file(game, name) for game in kibic.GAMES for name in bots_for(game).networks]
    assert sorted(files) == sorted(Path(kibic.__file__).parent.rglob("*.weights"))
    assert len({file.read_bytes() for file in files}) == len(files)
    assert sum(file.stat().st_size for file in files) < 2_000_000


@every_table
def test_features_are_small_counts_of_what_the_mover_knows(name, players, rules):
    """Training gives them the true game, so they must be the same as on any guess at it."""
    bots = bots_for(name)
    for game in islice(positions(name, players, rules, seed=3, cut_off=120), 0, None, 9):
        if game.is_over:
            break
        decision, notes = Decision(game.view(game.to_move), 1), bots.strategy.blank_notes(game)
        for event in game.history:
            notes.observe(event)
        true, guessed = (
            [(one.moves, one.features, one.known) for one in bots.strategy.candidates(*known, False)]
            for known in ((game, notes), (decision.game, decision.notes))
        )
        assert true == guessed
        assert all(len(bytes(features)) == len(bots.features) for _, features, _ in true)


def test_self_play_teaches_that_few_cards_are_good(trainer):
    bots = bots_for("makao")
    learner = trainer["Learner"]([size for _, size in bots.features], 1, None)
    play = SelfPlay(bots.strategy, trainer["dealer"]("makao", "classic-two", random.Random(1)), 32, 1.0, 1)
    while play.finished < 60:
        play.advance(learner.values(play.features()), 50)
    for _ in range(60):
        learner.learn(b"".join(play.examples[:1500]), play.targets[:1500], 0.02)
    cards = [name for name, _ in bots.features].index("own cards")
    few, many = ([one for one in play.examples if one[cards] in sizes] for sizes in (range(2), range(7, 99)))
    worth = [sum(learner.values(b"".join(examples))) / len(examples) for examples in (few, many)]
    assert worth[0] > worth[1] + 0.1
