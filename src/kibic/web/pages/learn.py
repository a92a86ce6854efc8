"""The lesson's page, and the routes behind it. They keep nothing: each request brings the moves so far."""

from typing import Annotated, Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from kibic.tables import scene
from kibic.web.language import translator_of
from kibic.web.pages.lesson import LEARNER, Attempt, Frame
from kibic.web.pages.notation import CardText
from kibic.web.pages.presentation import presentation_of
from kibic.web.pages.rendering import render

router = APIRouter()


class Progress(BaseModel):
    preset: str = Field("", max_length=64)
    moves: list[Annotated[str, Field(max_length=80)]] = Field(max_length=20)


class Selection(Progress):
    cards: list[CardText] = Field(max_length=20)


@router.get("/learn/{game}")
def learn(request: Request, game: str, preset: str = "") -> HTMLResponse:
    presentation = presentation_of(game)
    lesson = presentation.lesson_for(preset)
    return render(request, "learn.html", game=presentation, lesson=lesson, preset=preset)


@router.post("/api/lessons/{game}")
def advance(request: Request, game: str, progress: Progress) -> dict[str, Any]:
    """What the last of these moves led to, and what to do next."""
    t = translator_of(request)
    attempt, frames = _replay(game, progress)
    step, move = attempt.step, attempt.suggestion()
    return {
        "frames": frames,
        "done": attempt.done,
        "title": t.gettext(step.title) if step else t.gettext("You are ready to play"),
        "text": t.gettext(step.text if step else attempt.lesson.farewell),
        "move": move,
        "move_data": move and scene.move_data(attempt.game, move),
    }


@router.post("/api/lessons/{game}/offers")
def offers(request: Request, game: str, selection: Selection) -> dict[str, Any]:
    attempt, _ = _replay(game, selection)
    found, refused = scene.offers(attempt.game, LEARNER, selection.cards)
    objections = scene.objections(attempt.game, LEARNER, selection.cards, translator_of(request))
    return {"offers": found, "refused": refused, "objections": objections}


def _replay(game: str, progress: Progress) -> tuple[Attempt, list[Frame]]:
    attempt = Attempt(presentation_of(game).lesson_for(progress.preset))
    frames = [attempt.frame([])]
    for move in progress.moves:
        frames = attempt.play(move)
    return attempt, frames
