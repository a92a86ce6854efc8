"""The page of the deal of the day."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.games.catalogue import GAMES
from kibic.web.pages.presentation import presentation_of
from kibic.web.pages.rendering import render

router = APIRouter()


@router.get("/daily")
async def daily_page(request: Request) -> HTMLResponse:
    return render(request, "daily.html", games=[presentation_of(game) for game in GAMES])
