"""A table's page: first its waiting room, then the game."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from kibic.web.addresses import root_of
from kibic.web.app_state import registry_of
from kibic.web.callers import caller_of
from kibic.web.pages.rendering import render
from kibic.web.safety.admission import require_not_banned

router = APIRouter()


@router.get("/t/{table_id}")
async def table_page(request: Request, table_id: str) -> Response:
    await require_not_banned(request, caller_of(request).browser)
    table = await registry_of(request).open(table_id)
    room = table.state.room
    if room.daily is not None and room.recognise(caller_of(request)) is None:
        # Whoever was sent this link has a try of their own.
        return RedirectResponse(f"{root_of(request)}/daily")
    host = room.member(room.host)
    return render(request, "table.html", table_id=table.id, game=room.game, host=host.name if host else "")
