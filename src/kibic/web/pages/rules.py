"""The illustrated rules, for a table, a preset or any mixture. The engine judges every pictured example."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse
from pydantic import TypeAdapter

import kibic
from kibic.core.kind import PRESET
from kibic.core.options import Switch, Value
from kibic.tables.keys import is_id
from kibic.tables.refusal import TableRefusal
from kibic.web.app_state import registry_of
from kibic.web.language import translator_of
from kibic.web.pages.presentation import presentation_of
from kibic.web.pages.rendering import render
from kibic.web.pages.rule_form import rules_query

router = APIRouter()

_RULES = TypeAdapter(dict[str, Value])


@router.get("/rules/{game}")
async def rules_page(
    request: Request,
    game: str,
    table: str = "",
    preset: str = "",
    rules: Annotated[str, Query(max_length=2000)] = "{}",
) -> HTMLResponse:
    presentation = presentation_of(game)
    kind, t = kibic.GAMES[game], translator_of(request)
    table = table if is_id(table) else ""
    chosen: dict[str, Any] = {}
    name = trouble = ""
    try:
        if table:
            room = (await registry_of(request).open(table)).state.room
            chosen, name, table = (room.rules, room.rules_name, table) if room.game == game else ({}, "", "")
        else:
            chosen = kind.check_rules(_RULES.validate_json(rules) | ({PRESET: preset} if preset else {}))
    except (TableRefusal, ValueError):
        table, trouble = (
            "",
            t.gettext("The rules in this link could not be found, so these are the usual ones."),
        )
    return render(
        request,
        f"rules/{presentation.name}.html",
        200,
        game=presentation,
        table=table,
        trouble=trouble,
        t=t,
        rules=kind.every_rule(chosen),
        rules_name=name,
        preset=kind.preset_of(chosen),
        query=rules_query(kind, chosen),
        pack=kind.pack(chosen),
        sentences=kind.rule_sentences(chosen, t),
        switches=[option.label(t) for option in kind.options if isinstance(option, Switch)],
        **presentation.rules_functions,
    )
