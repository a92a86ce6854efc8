"""The illustrated rules. The engine judges and scores every pictured example."""

from functools import cache
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse

import kibic
from kibic.games.fortuna.melds import meld_from_text
from kibic.tables.keys import is_id
from kibic.web.pages.games import presentation_of
from kibic.web.pages.rendering import render
from kibic.web.pages.stacking import stacked

router = APIRouter()


@router.get("/rules/{game}")
def rules(request: Request, game: str, table: str = "") -> HTMLResponse:
    presentation = presentation_of(game)
    table = table if is_id(table) else ""
    return render(
        request, f"rules/{presentation.name}.html", game=presentation, table=table, fits=fits, melded=melded
    )


@cache
def fits(card: str, top: str, suit: str | None, penalty: int) -> bool:
    """Whether a card may be played in Makaó."""
    game = stacked("makao", [card, "KC"], top, suit=suit, penalty=penalty)
    return any(str(move).startswith("play") for move in game.legal_moves())


def melded(text: str) -> dict[str, Any] | None:
    """A Fortuna meld as it is scored, or None if it is no meld."""
    try:
        meld = meld_from_text(text)
    except kibic.IllegalMove:
        return None
    return None if meld.refusal(False) else meld.to_dict()
