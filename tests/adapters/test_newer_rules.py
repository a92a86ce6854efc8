"""Version 0 of the layouts refuses the rules that it cannot show."""

from types import SimpleNamespace

import pyspiel
import pytest

import kibic
import kibic.adapters.openspiel
from kibic.adapters.pettingzoo import env, observation
from kibic.observations import catalogue

WAYS_IN = {
    "env": lambda rules: env("makao", 2, rules),
    "observation": lambda rules: observation(kibic.new_game("makao", 2, 1, rules).view(0)),
    "openspiel": lambda rules: pyspiel.load_game("kibic_makao", rules),
}


@pytest.fixture
def layout_older_than_wild_aces(monkeypatch):
    layout = catalogue.layout_for("makao", 2)
    older = SimpleNamespace(options=[name for name in layout.options if name != "wild_aces"])
    monkeypatch.setattr(catalogue, "_layout", lambda game, players: older)
    return older


@pytest.mark.parametrize("way", WAYS_IN)
def test_a_newer_option_is_refused_by_name(layout_older_than_wild_aces, way):
    with pytest.raises(ValueError, match="version 0 of makao's observations cannot show wild_aces=True"):
        WAYS_IN[way]({"wild_aces": True})


def test_a_newer_option_may_keep_its_default(layout_older_than_wild_aces):
    rules = {"wild_aces": False, "free_draw": True}
    assert catalogue.layout_for("makao", 2, rules) is layout_older_than_wild_aces
