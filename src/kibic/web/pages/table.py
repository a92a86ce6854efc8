"""A table's page: first its waiting room, then the game."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.web.pages.rendering import render

router = APIRouter()


@router.get("/t/{table_id}")
async def table_page(request: Request, table_id: str) -> HTMLResponse:
    table = await request.app.state.registry.open(table_id)
    room = table.state.room
    host = room.member(room.host)
    return render(request, "table.html", table_id=table.id, game=room.game, host=host.name if host else "")
