"""What a puzzle says of a turn."""

from kibic.locales import Translator
from kibic.puzzles.puzzle import all_puzzles
from kibic.web.puzzles.wording import verdict_on


def test_a_right_choice_with_a_poor_turn_is_not_called_a_wrong_choice():
    def verdict(draws, first=None):
        piles = (one for one in all_puzzles().values() if one.kind == "pile" and len(one.answer) > 2)
        puzzle = next(one for one in piles if (one.answer[0] == "draw") == draws)
        return verdict_on(puzzle, [first or puzzle.answer[0], puzzle.answer[-1]], Translator("en"))

    assert verdict(True, "draw").startswith("You were right to draw. You made")
    assert verdict(False).startswith("You were right to take the pile. You made")
    assert verdict(False, "draw").startswith("Taking the pile beats any draw. You made")
