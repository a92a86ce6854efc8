"""The one screen, for puzzles and for a review's mistakes."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.puzzles.puzzle import GRADES
from kibic.web.archive.dependencies import Finished
from kibic.web.pages.rendering import render
from kibic.web.puzzles.mistakes import Mistakes
from kibic.web.puzzles.solving import Named

router = APIRouter()


@router.get("/puzzles")
async def puzzles(request: Request) -> HTMLResponse:
    return render(request, "puzzles/puzzles.html", puzzle="", grades=GRADES)


@router.get("/puzzles/{id}")
async def one_puzzle(request: Request, puzzle: Named) -> HTMLResponse:
    return render(request, "puzzles/puzzles.html", puzzle=puzzle.id, grades=GRADES)


@router.get("/replay/{id}/practice/{seat}")
async def practice(
    request: Request, id: str, seat: int, archived: Finished, mistakes: Mistakes
) -> HTMLResponse:
    context = {"match_id": id, "seat": seat, "game": archived.record.game, "mistakes": len(mistakes)}
    return render(request, "puzzles/mistakes.html", 200, **context)
