"""Trying a puzzle, and getting the next."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from kibic.puzzles.choosing import Outcome, Result, grade_for, next_id
from kibic.puzzles.puzzle import SOLVER, Puzzle, all_puzzles
from kibic.storage.puzzles.results import add_result, results_of
from kibic.web import limits
from kibic.web.api.answers import Offers
from kibic.web.app_state import database_of
from kibic.web.callers import caller_of
from kibic.web.current_player import current_player
from kibic.web.errors import HttpRefusal
from kibic.web.language import Reader
from kibic.web.puzzles.attempt import Attempt
from kibic.web.puzzles.shapes import LineSelection, PuzzleProgress, PuzzleStage, Sitter, Try, Verdict
from kibic.web.puzzles.wording import tally_of, task_of, verdict_on

router = APIRouter(prefix="/puzzles")

TRIES = limits.per_browser("puzzle moves", (300, 5), (3000, 50))
RESULTS = limits.per_browser("puzzle results", (60, 1 / 3), (600, 3))


async def named_puzzle(request: Request, id: str) -> Puzzle:
    """Return the puzzle that the path names, or refuse with 404."""
    limits.spend(request, TRIES)
    puzzle = all_puzzles().get(id.lower())
    if puzzle is None:
        raise HttpRefusal("no_puzzle", "There is no such puzzle.", 404)
    return puzzle


Named = Annotated[Puzzle, Depends(named_puzzle)]


@router.get("")
async def puzzle_progress(request: Request) -> PuzzleProgress:
    """How you have done, and the puzzle that comes next. It stays the same until you finish or skip one."""
    limits.spend(request, TRIES)
    player = caller_of(request).browser
    results: list[Result] = []
    if player is not None:
        results = await database_of(request).read(lambda connection: results_of(connection, player))
    return PuzzleProgress(
        next=next_id(all_puzzles(), results),
        grade=grade_for(results),
        solved=sum(result.outcome == "solved" for result in results),
        tried=sum(result.outcome != "skipped" for result in results),
        total=len(all_puzzles()),
    )


@router.post("/{id}")
async def try_puzzle(
    request: Request, response: Response, puzzle: Named, body: Try, t: Reader
) -> PuzzleStage:
    """Play these moves from the start. A whole turn is judged, and your first at a puzzle counts."""
    start = puzzle.game()
    attempt = Attempt(start, body.moves, whole_turn=True)
    verdict = None
    if attempt.is_complete or body.give_up:
        solved = attempt.is_complete and puzzle.result_of(body.moves) == puzzle.best
        await _keep(request, response, puzzle, "solved" if solved else "missed")
        missed = t.gettext("There is a better way") if attempt.is_complete else t.gettext("The answer")
        verdict = Verdict(
            solved=solved,
            title=t.gettext("Solved!") if solved else missed,
            text=verdict_on(puzzle, body.moves if attempt.is_complete else None, t),
            answer=[] if solved else Attempt(start, puzzle.answer, whole_turn=True).steps,
        )
    title, task = task_of(puzzle, t)
    return PuzzleStage(
        kind=puzzle.kind,
        grade=puzzle.grade,
        title=title,
        task=task,
        tally=tally_of(puzzle, body.moves, t),
        seats=[
            Sitter(kind="person" if seat == SOLVER else "bot", name=None, chair=seat)
            for seat in range(start.players)
        ],
        pile=puzzle.pile.split() if puzzle.kind == "pile" else [],
        verdict=verdict,
        **attempt.shown(verdict is not None),
    )


@router.post("/{id}/offers")
async def puzzle_offers(puzzle: Named, body: LineSelection, t: Reader) -> Offers:
    """What these cards can be laid as, after these moves."""
    return Attempt(puzzle.game(), body.moves, whole_turn=True).offers(body.cards, t)


@router.post("/{id}/skip", status_code=204)
async def skip_puzzle(request: Request, response: Response, puzzle: Named) -> None:
    """Pass over a puzzle. It changes no grade, and comes again only when the others have run out."""
    await _keep(request, response, puzzle, "skipped")


async def _keep(request: Request, response: Response, puzzle: Puzzle, outcome: Outcome) -> None:
    limits.spend(request, RESULTS)
    player = await current_player(request, response)
    await database_of(request).write(
        lambda connection: add_result(connection, player.key, puzzle.id, outcome)
    )
