"""Which version of the layouts a game gets, and what version 1 shows."""

import hashlib
import subprocess
import sys

import pettingzoo
import pyspiel
import pytest
from support.random_play import EVERY_MAKAO_SWITCH, makao_mixture, positions
from support.stacking import stacked

import kibic
import kibic.adapters.openspiel
from kibic.adapters.pettingzoo import env
from kibic.observations.encoder import action_for, layout_of, move_for, observation


def parts(view, version=None):
    seen = observation(view, version)["observation"]
    return {name: list(seen[part]) for name, part in layout_of(view, version).parts.items()}


@pytest.mark.parametrize(
    ("rules", "actions"), [({}, 130), (EVERY_MAKAO_SWITCH | {"packs": 2}, 130), ({"call_penalty": 2}, 1926)]
)
def test_the_lowest_version_that_can_show_the_rules_is_taken(rules, actions):
    assert len(observation(kibic.new_game("makao", 2, 1, rules).view(0))["action_mask"]) == actions
    assert env("makao", 2, rules).action_space("player_0").n == actions
    assert pyspiel.load_game("kibic_makao", rules).num_distinct_actions() == actions


def test_version_1_can_be_asked_for_and_version_0_refuses_a_newer_option_by_name():
    assert pettingzoo.make("aec", "kibic/makao-v1").action_space("player_0").n == 1926
    assert pyspiel.load_game("kibic_makao(min_version=1)").num_distinct_actions() == 1926
    with pytest.raises(ValueError, match="version 0 of makao's observations cannot show several=True"):
        env("makao_v0", 2, {"several": True})
    with pytest.raises(ValueError, match="version of fortuna's layouts must be"):
        observation(kibic.new_game("fortuna").view(0), 1)


def test_version_1_begins_as_version_0():
    for game in positions("makao", 3, EVERY_MAKAO_SWITCH, seed=1, cut_off=150):
        older, newer = (observation(game.view(1), version)["observation"] for version in (0, 1))
        assert newer[: len(older)] == older


@pytest.mark.parametrize("seed", range(4))
def test_each_legal_move_has_the_action_of_its_name_and_hidden_cards_change_nothing(seed):
    for game in positions(*makao_mixture(seed), seed=seed, cut_off=60):
        view = game.view(game.to_move or 0)
        seen, layout = observation(view), layout_of(view)
        actions = [action_for(view, move) for move in view.legal_moves()]
        assert [layout.action_names[action] for action in actions] == list(map(str, view.legal_moves()))
        assert sum(seen["action_mask"]) == sum(seen["action_mask"][at] for at in actions) == len(actions)
        assert [move_for(view, action) for action in actions] == view.legal_moves()
        assert observation(kibic.sample_game(view, 7).view(view.seat)) == seen


def test_the_parts_of_version_1():
    rules = {"preset": "mau_mau", "deals": 3, "several": True}
    pending = {"rank": "9", "direction": -1, "stopped": True, "deal": 2, "totals": [-40, 215, 30_000]}
    position = stacked("makao", [3, 4, 5], "QS", to_move=1, rules=rules, **pending)
    seen = parts(kibic.from_position(position).view(1))
    assert (seen["rank"].index(1), sum(seen["suit"])) == (8, 0)
    assert [seen[name] for name in ("reversed", "stopped", "more", "deal")] == [[1], [1], [0], [2]]
    assert seen["totals"] == [2, 15, 127, 0, -1, 60]
    assert (seen["powers"][6], seen["powers"][52 + 1], seen["powers"][52 + 14]) == (2, 4, 0)
    assert (seen["switches"], seen["numbers"]) == ([0, 0, 1, 0, 0, 1, 0], [6, 2, 3])
    tell = parts(kibic.new_game("makao", rules={"preset": "hungarian"}).view(0))
    assert tell["pack"] == [1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1] * 4


def test_version_1_never_changes():
    seen = hashlib.sha256("\n".join(env("makao_v1").action_names).encode())
    for preset in ("hungarian", "mau_mau"):
        for game in positions("makao", 3, {"preset": preset, "deals": 2}, seed=1, cut_off=120):
            seen.update(b"".join(row.tobytes() for row in observation(game.view(0)).values()))
    assert seen.hexdigest()[:12] == "6cc310a95c12"


def test_the_encoder_needs_no_framework():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['numpy', 'pettingzoo', 'gymnasium', 'pyspiel']));"
        "import kibic; from kibic.observations.encoder import observation;"
        "print(len(observation(kibic.new_game('makao', 3).view(0))['observation']))"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b"228"
