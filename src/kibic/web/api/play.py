"""Looking at a table and playing at it."""

from functools import partial

from fastapi import APIRouter, Response

import kibic
from kibic import coach
from kibic.tables import scene, turns
from kibic.web import limits
from kibic.web.api import answers, bodies
from kibic.web.api.table_request import AtTable
from kibic.web.errors import HttpRefusal
from kibic.web.language import language_of, translator_of

router = APIRouter(prefix="/tables/{id}", tags=["playing"])


@router.get("", response_model=answers.Table)
async def look(call: AtTable, history: bool = False) -> Response:
    """The table as you may see it. With no token, as an onlooker does."""
    if history:
        limits.spend_on_history(call.request, call.table.state.game)
    return call.answer(history=history)


@router.post("/moves", response_model=answers.Table)
async def move(call: AtTable, body: bodies.Move) -> Response:
    """Play a move. The answer comes once it is on disk. A stale revision gets 409 and changes nothing."""
    call.spend(limits.MESSAGES)
    events = await call.table.commit(lambda state: turns.move(state, call.caller, body.revision, body.move))
    return call.answer(events=events)


@router.post("/undo", response_model=answers.Table)
async def undo(call: AtTable, body: bodies.Undo) -> Response:
    """Take back your last meld or add of this turn, or the last `count` of them."""
    call.spend(limits.MESSAGES)
    for done in range(body.count):
        await call.commit(
            partial(turns.undo, caller=call.caller, revision=body.revision + done, count=body.count - done)
        )
    return call.answer(events=())


@router.post("/score-sheet", response_model=answers.Table)
async def score_sheet(call: AtTable, body: bodies.ScoreSheet) -> Response:
    """Say that you are reading the last deal's score, so that your clock waits, or that you are done."""
    call.spend(limits.MESSAGES)
    await call.commit(lambda state: turns.score_sheet(state, call.caller, body.reading))
    return call.answer()


@router.post("/offers")
async def offers(call: AtTable, body: bodies.Selection) -> answers.Offers:
    """What exactly these cards of your hand can do now."""
    call.spend(limits.MESSAGES)
    state = call.table.state
    seat = state.room.require_seat(call.caller)
    try:
        found, refused = scene.offers(state.game, seat, body.cards) if state.game else ([], [])
    except kibic.IllegalMove:
        raise
    except ValueError:
        raise HttpRefusal("bad_cards", "Those are not cards in your hand.", 422) from None
    t = translator_of(call.request)
    objections = scene.objections(state.game, seat, body.cards, t) if state.game else []
    return answers.Offers(offers=found, refused=refused, objections=objections)


@router.post("/hint")
async def hint(call: AtTable) -> answers.Hint:
    """The expert's move from your view, with its reason. The others are told that you asked."""
    call.spend(limits.HINTS)
    table, state = call.table, call.table.state
    view = turns.view_for_hint(state, call.caller, state.revision)
    advice = await table.node.workers.run_without_fail(coach.hint, view, language_of(call.request))
    await call.commit(lambda now: turns.hint(now, call.caller, state.revision))
    assert state.game is not None
    plan = [scene.move_data(state.game, text) for text in advice.plan]
    return answers.Hint(
        move=advice.move,
        move_data=plan[0],
        plan=list(advice.plan),
        plan_data=plan,
        reason=advice.reason,
        revision=state.revision,
    )
