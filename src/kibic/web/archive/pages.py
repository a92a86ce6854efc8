"""The replay page and "My games"."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.storage.archive.matches import UPLOAD_DAYS
from kibic.web.archive.dependencies import finished_match
from kibic.web.archive.history import LARGEST_UPLOAD
from kibic.web.errors import HttpRefusal
from kibic.web.pages.rendering import render

router = APIRouter()


@router.get("/replay/{id}")
async def replay(request: Request, id: str) -> HTMLResponse:
    try:
        archived = await finished_match(request, id)
    except HttpRefusal as refusal:
        if refusal.status != 404:
            raise
        return render(request, "archive/missing.html", 404)
    return render(
        request, "archive/replay.html", match_id=id, game=archived.record.game, sealed=archived.sealed
    )


@router.get("/games")
async def my_games(request: Request) -> HTMLResponse:
    return render(request, "archive/games.html", largest_upload=LARGEST_UPLOAD, upload_days=UPLOAD_DAYS)
