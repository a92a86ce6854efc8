"""Looking at a table and playing at it."""

from fastapi import APIRouter, Response

import kibic
from kibic.tables import turns
from kibic.tables.refusal import Refusal
from kibic.tables.thinking import Overloaded, advise
from kibic.web import limits
from kibic.web.api import answers, bodies
from kibic.web.api.visit import Visiting
from kibic.web.pages.rendering import language_of

router = APIRouter(prefix="/tables/{id}", tags=["playing"])


@router.get("", response_model=answers.Table)
async def look(visit: Visiting, history: bool = False) -> Response:
    """The table as you may see it. With no token, as an onlooker does."""
    return visit.answer(history=history)


@router.post("/moves", response_model=answers.Table)
async def move(visit: Visiting, body: bodies.Move) -> Response:
    """Play a move. The answer comes once it is on disk. A stale revision gets 409 and changes nothing."""
    visit.spend(limits.MESSAGES)
    events = await visit.table.commit(lambda state: turns.move(state, visit.caller, body.revision, body.move))
    return visit.answer(events=events)


@router.post("/undo", response_model=answers.Table)
async def undo(visit: Visiting, body: bodies.Undo) -> Response:
    """Take back your last meld or add of this turn."""
    visit.spend(limits.MESSAGES)
    events = await visit.table.commit(lambda state: turns.undo(state, visit.caller, body.revision))
    return visit.answer(events=events)


@router.post("/offers")
async def offers(visit: Visiting, body: bodies.Selection) -> answers.Offers:
    """What exactly these cards of your hand can do now."""
    visit.spend(limits.MESSAGES)
    state = visit.table.state
    seat = state.room.require_seat(visit.caller)
    try:
        return answers.Offers(offers=state.game.view(seat).offers(body.cards) if state.game else [])
    except kibic.IllegalMove:
        raise
    except ValueError:
        raise Refusal("bad_cards", "Those are not cards in your hand.", 422) from None


@router.post("/hint")
async def hint(visit: Visiting) -> answers.Hint:
    """The expert's move from your view, with its reason. The others are told that you asked."""
    visit.spend(limits.HINTS)
    table, state = visit.table, visit.table.state
    view = turns.view_for_hint(state, visit.caller, state.revision)
    try:
        advised, reason = await table.hall.thinkers.run(advise, view, language_of(visit.request))
    except Overloaded:
        raise Refusal("busy", "The kibic is busy at other tables. Ask again in a moment.", 429) from None
    await table.commit(lambda now: turns.hint(now, visit.caller, state.revision))
    return answers.Hint(move=advised, reason=reason, revision=state.revision)


@router.post("/chat", response_model=answers.Table)
async def chat(visit: Visiting, body: bodies.Chat) -> Response:
    """Say a line of text, or one of the preset reactions."""
    visit.spend(limits.CHAT)
    said = {name: value for name, value in body if value}
    await visit.table.commit(lambda state: turns.chat(state, visit.caller, said))
    return visit.answer()
