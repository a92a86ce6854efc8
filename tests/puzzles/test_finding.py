import json
import subprocess
import sys
from pathlib import Path

import pytest

from kibic.bots.fortuna.plan import Plan
from kibic.core.cards import Card
from kibic.core.hand import hand_of
from kibic.puzzles.finding import Find, graded
from kibic.puzzles.puzzle import GRADES, Puzzle, all_puzzles
from kibic.puzzles.solver import Solver, TooLarge


def holding(cards):
    return Plan([], hand_of(map(Card, cards.split())), [], 0, False)


def test_the_chance_at_random_counts_every_first_move():
    # The run breaks up the jacks and the queens, which score more.
    solver, plan = Solver("points", 100), holding("TH JH QH JC JD QC QD 3S")
    assert (solver.best(plan), solver.chance(plan)) == (60, pytest.approx(2 / 3))


def test_the_obvious_play_gets_the_benefit_of_a_tie():
    assert Solver("points", 100).obvious([holding("TH JH QH JC JD QC QD 3S")]) == 60


def test_a_search_that_grows_too_large_gives_no_answer():
    with pytest.raises(TooLarge):
        Solver("points", 20).best(holding("2C 2D 2H 3S 4S 5S 6S 6D 6H 9C"))


def test_the_less_likely_by_chance_the_higher_the_grade():
    some = [one for one in all_puzzles().values() if one.kind == "out"][: 2 * GRADES]
    finds = [Find(puzzle, (1 + at) / 100) for at, puzzle in enumerate(some)]
    grades = {puzzle.id: puzzle.grade for puzzle in graded(finds)}
    assert [grades[puzzle.id] for puzzle in some] == [5, 5, 4, 4, 3, 3, 2, 2, 1, 1]


@pytest.mark.wide
def test_the_script_finds_the_shipped_puzzles_again(tmp_path):
    script, out = Path(__file__).parents[2] / "scripts/puzzles", tmp_path / "some.json"
    subprocess.run([sys.executable, script, "--share", "0.01", "--out", out], check=True, capture_output=True)
    found = [Puzzle(*fields) for fields in json.loads(out.read_text())]
    assert len(found) == 4 * GRADES
    assert sum(puzzle.id in all_puzzles() for puzzle in found) >= 3 * GRADES
