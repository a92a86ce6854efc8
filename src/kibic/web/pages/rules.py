"""The illustrated rules. The engine judges and scores every pictured example."""

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

from kibic.tables.keys import is_id
from kibic.web.pages.presentation import presentation_of
from kibic.web.pages.rendering import render

router = APIRouter()


@router.get("/rules/{game}")
def rules(request: Request, game: str, table: str = "") -> HTMLResponse:
    presentation = presentation_of(game)
    table = table if is_id(table) else ""
    template = f"rules/{presentation.name}.html"
    return render(request, template, 200, game=presentation, table=table, **presentation.rules_functions)
