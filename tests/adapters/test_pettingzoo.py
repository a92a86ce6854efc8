import copy
import pickle
import random

import numpy as np
import pettingzoo
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from support.random_play import EVERY_MAKAO_SWITCH, makao_mixture

import kibic
from kibic.adapters.outcome import payoffs
from kibic.adapters.pettingzoo import env, observation

# PettingZoo exempts only its own card games, by name, from this advice about masked observations.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation space for each agent probably", "ignore:Action mask numpy array is all zeros"
)

SETTINGS = [
    ("makao", 2, {}),
    ("makao", 4, {}),
    ("makao", 20, EVERY_MAKAO_SWITCH),
    ("makao_v1", 2, {}),
    ("makao", 3, {"preset": "hungarian", "deals": 2}),
    ("makao", 4, {"preset": "mau_mau"}),
    *[pytest.param(*makao_mixture(seed), marks=pytest.mark.wide) for seed in range(6)],
    ("fortuna", 2, {}),
    ("fortuna", 5, {"deals": 1, "repeat_suits": True, "take_to_add": True, "reshuffles": 0}),
]


def play_out(table, seed=1):
    """Each agent's last reward, termination and truncation."""
    luck, ends = random.Random(seed), {}
    for agent in table.agent_iter():
        _, *end, info = table.last(observe=False)
        ends[agent] = tuple(end)
        table.step(None if end[1] or end[2] else luck.choice(info["legal_actions"]))
    return ends


@pytest.mark.parametrize(("name", "players", "rules"), SETTINGS)
def test_pettingzoos_own_tests(name, players, rules):
    def make(render_mode=None):
        table = env(name, players, rules, max_moves=500, render_mode=render_mode)
        for number, agent in enumerate(table.possible_agents):
            table.action_space(agent).seed(number)
        return table

    api_test(make(), num_cycles=1000)
    seed_test(make, num_cycles=30)
    render_test(make)


@pytest.mark.parametrize(("name", "players", "rules"), SETTINGS)
def test_every_observation_is_that_of_the_agents_view(name, players, rules):
    table, luck = env(name, players, rules), random.Random(2)
    table.reset(seed=2)
    for agent in table.agent_iter(300):
        for observer in (agent, luck.choice(table.agents)):
            for key, array in observation(table.view(observer), table.version).items():
                assert np.array_equal(table.observe(observer)[key], array)
        if table.terminations[agent]:
            break
        legal = table.infos[agent]["legal_actions"]
        assert sorted(legal) == list(np.flatnonzero(table.observe(agent)["action_mask"]))
        table.step(luck.choice(legal))


def test_the_winner_is_paid_by_the_others():
    table = env("makao", 3)
    table.reset(seed=3)
    ends = play_out(table)
    (winner,) = table.game.winners
    assert ends == {f"player_{seat}": (1 if seat == winner else -0.5, True, False) for seat in range(3)}


def test_a_shared_win_is_zero_sum():
    assert payoffs([0, 1], 2) == [0, 0]
    assert payoffs([0, 2], 3) == [0.25, -0.5, 0.25]


def test_the_cut_off_truncates():
    table = env("fortuna", max_moves=7)
    table.reset(seed=1)
    assert play_out(table) == dict.fromkeys(table.possible_agents, (0, False, True))
    assert len(table.game.moves) == 7


@pytest.mark.parametrize("finish", [True, False])
@pytest.mark.parametrize("name", kibic.GAMES)
def test_an_illegal_action_loses_and_does_not_spoil_the_next_reset(name, finish):
    table, fresh = env(name, 3, max_moves=300), env(name, 3, max_moves=300)
    table.reset(seed=1)
    with pytest.warns(UserWarning, match="outside the mask"):
        table.step(table.observe("player_0")["action_mask"].argmin())
    assert table.rewards == {"player_0": -1, "player_1": 0, "player_2": 0}
    assert table.infos["player_0"]["illegal_action"] in table.action_names
    if finish:
        assert all(terminated for _, terminated, _ in play_out(table).values())
    else:
        table.step(None)
    table.reset(seed=5)
    fresh.reset(seed=5)
    assert play_out(table) == play_out(fresh)
    assert table.game.record() == fresh.game.record()


@pytest.mark.parametrize("action", [None, -1, 130, 10**30, 1.0, "draw", np.zeros(2, int)])
def test_what_is_no_action_is_refused_and_changes_nothing(action):
    table = env("makao")
    table.reset(seed=1)
    with pytest.raises(ValueError, match="0 to 129"):
        table.step(action)
    table.step(table.infos["player_0"]["legal_actions"][0])
    assert len(table.game.moves) == 1


def test_a_seed_deals_as_in_the_library_and_settles_later_resets():
    def seeds():
        table = env("makao")
        table.reset(seed=np.int64(9))
        assert table.game.position() == kibic.new_game("makao", 2, 9).position()
        return [table.reset() or table.game.seed for _ in range(3)]

    assert seeds() == seeds()
    assert len(set(seeds())) == 3


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_plays_on_alike_and_apart(clone):
    table = env("fortuna", rules={"deals": 1})
    table.reset(seed=1)
    for agent in table.agent_iter(20):
        table.step(table.infos[agent]["legal_actions"][0])
    twin = clone(table)
    assert np.array_equal(twin.last()[0]["observation"], table.last()[0]["observation"])
    assert play_out(twin) == play_out(table)
    assert twin.game.record() == table.game.record()


def test_rendering_shows_one_hand():
    table = env("makao", render_mode="ansi")
    table.reset(seed=1)
    mine, theirs = table.game.position()["hands"]
    assert mine in table.render()
    assert theirs not in table.render()


def test_the_registry_knows_the_environments():
    assert pettingzoo.make("aec", "kibic/fortuna-v0", players=3).metadata["name"] == "kibic_fortuna_v0"


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: env("makao_v7"), "choose from makao, fortuna"),
        (lambda: env("fortuna", 6), "from 2 to 5"),
        (lambda: env("makao", rules={"jokers": True}), "wild_aces"),
        (lambda: env("makao", max_moves=0), "max_moves"),
        (lambda: env("makao", render_mode="rgb_array"), "ansi, human"),
        (lambda: env("makao").step(0), "reset"),
        (lambda: env("makao").last(), "reset"),
    ],
)
def test_mistakes_are_named(call, words):
    with pytest.raises((ValueError, RuntimeError), match=words):
        call()
