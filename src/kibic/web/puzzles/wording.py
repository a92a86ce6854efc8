"""What the screen says of a puzzle: its task, the count so far, and the verdict."""

from collections.abc import Sequence

from kibic.locales import Translator
from kibic.puzzles.puzzle import Puzzle


def task_of(puzzle: Puzzle, t: Translator) -> tuple[str, str]:
    """Return a title, and a sentence that says exactly what is asked."""
    if puzzle.kind == "points":
        return t.gettext("Lay the most points"), t.gettext("Lay as many points as you can, then discard.")
    if puzzle.kind == "out":
        return t.gettext("Go out now"), t.gettext("Get rid of every card. The last may be discarded.")
    return (
        t.gettext("Take the pile or not?"),
        t.gettext("End this turn with the best score: your melds minus your hand."),
    )


def tally_of(puzzle: Puzzle, moves: Sequence[str], t: Translator) -> str:
    """Return what the moves have come to, so that nobody has to add up their cards."""
    result = _number(puzzle.result_of(moves))
    if puzzle.kind == "points":
        return t.gettext("Points laid this turn: {points}", points=result)
    return t.gettext("Melds minus hand: {points}", points=result) if puzzle.kind == "pile" else ""


def verdict_on(puzzle: Puzzle, moves: Sequence[str] | None, t: Translator) -> str:
    """Return how a whole turn compares with the best, or for None only what the best is."""
    result = None if moves is None else puzzle.result_of(moves)
    figures = {"best": _number(puzzle.best), "result": _number(result or 0)}
    if puzzle.kind == "out":
        if result is None:
            return t.gettext("This is how to go out.")
        if result == puzzle.best:
            return t.gettext("You went out, with no card left.")
        return t.ngettext(
            "You kept {n} card, but there is a way out.",
            "You kept {n} cards, but there is a way out.",
            -result,
        )
    if result is None:
        score = t.gettext("The best makes {best}.", **figures)
    elif result == puzzle.best:
        score = t.gettext("You made {best}, and nothing makes more.", **figures)
    else:
        score = t.gettext("You made {result}; the best makes {best}.", **figures)
    if puzzle.kind == "points":
        return score
    draws = puzzle.answer[0] == "draw"
    if moves and result != puzzle.best and (moves[0] == "draw") == draws:
        choice = (
            t.gettext("You were right to draw.") if draws else t.gettext("You were right to take the pile.")
        )
    elif draws:
        choice = t.gettext("Drawing is better, whatever card comes.")
    else:
        choice = t.gettext("Taking the pile beats any draw.")
    return f"{choice} {score}"


def _number(points: int) -> str:
    return str(points).replace("-", "−")
