"""Judging a second try at a mistake, with values that no training can change."""

import pytest
from support.stacking import stacked

import kibic
from kibic.coach import practice
from kibic.coach.comparison import LEAST_COST, Comparison
from kibic.coach.review import Decision, Mistake

PLAYED, BETTER, OTHER = "draw", "take group KC KD KH", "take group KC KS KH"


@pytest.mark.parametrize(
    ("line", "other_value", "judgement"),
    [
        (BETTER, 0, "better"),
        (PLAYED, 0, "repeated"),
        (OTHER, 0.7, "as_good"),
        (OTHER, 0.6 - LEAST_COST / 2, "as_good"),
        (OTHER, 0.6 - LEAST_COST * 2, "short"),
    ],
)
def test_a_line_that_is_valued_as_highly_as_the_reviews_is_accepted(
    monkeypatch, line, other_value, judgement
):
    class Valued:
        def __init__(self, view, seed):
            self.values = {PLAYED: 0.3, BETTER: 0.6, OTHER: other_value}

        def chance_after(self, moves):
            return self.values[moves[0].text]

    monkeypatch.setattr(practice, "Decision", Valued)
    game = kibic.from_position(stacked("fortuna", ["4H 5H KC KD KS", "3C 3D 3S"], "KH"), seed=1)
    mistake = Mistake(Decision(0, [PLAYED]), Comparison([BETTER], 0.2, 0.3, 0.01, 16))
    assert practice.judge(game, mistake, [line]) == judgement
