"""The examples in the docstrings of the bots, the coach and the layouts do what they show."""

import doctest
from importlib import import_module

import pytest


@pytest.mark.parametrize(
    "module",
    [
        "bots.levels",
        "bots.sampling",
        "coach.hints",
        "observations.catalogue",
        "observations.encoder",
        "adapters.outcome",
    ],
)
def test_the_examples_run(module):
    result = doctest.testmod(import_module(f"kibic.{module}"))
    assert result.attempted > 0
    assert result.failed == 0
