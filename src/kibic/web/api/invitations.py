"""Finding a table: its link, QR code and short code, and a browser's unfinished games."""

import io
import math

import segno
from fastapi import APIRouter, Request, Response

from kibic.storage.store import SqlStore
from kibic.tables import slow
from kibic.tables.keys import CODE_DIGITS
from kibic.tables.room import Member
from kibic.tables.state import TableState
from kibic.tables.wakeups import awaited
from kibic.web import limits
from kibic.web.addresses import shareable_address
from kibic.web.api import answers
from kibic.web.api.table_request import AtTable
from kibic.web.callers import browser_of, caller_of
from kibic.web.errors import HttpRefusal
from kibic.web.refusals import answer_failure

router = APIRouter(tags=["finding a table"])

MY_TABLES_SHOWN = 20
# Loading a long match counts as one more listing for each so many moves.
MOVES_A_LISTING = 5000


@router.get("/tables/{id}/invite")
async def invite(call: AtTable) -> answers.Invitation:
    """The link and the short code to pass on."""
    url, local_only = shareable_address(call.request)
    code = call.table.state.room.code
    await call.request.app.state.store.renew_code(call.table.id)
    return answers.Invitation(url=f"{url}/t/{call.table.id}", code=code, local_only=local_only)


@router.get(
    "/tables/{id}/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
async def qr_code(call: AtTable) -> Response:
    """The link as a QR code."""
    url = f"{shareable_address(call.request).url}/t/{call.table.id}"
    picture = io.BytesIO()
    # Trying every mask is most of the work, and only an absurd Host header makes a link too long to encode.
    segno.make_qr(url[:500], mask=2).save(picture, kind="svg", scale=6, light="#fff")
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/codes/{code}", response_model=answers.Found)
async def find_by_code(request: Request, code: str) -> answers.Found | Response:
    """The table with this short code, if it was used in the last day. Spaces and dashes are ignored."""
    try:
        return answers.Found(id=await _table_with_code(request, code))
    except HttpRefusal as refusal:
        # With a cookie, this browser's further mistakes count against it and not against its neighbours.
        response = await answer_failure(request, refusal)
        browser_of(request).remember(request, response)
        return response


async def _table_with_code(request: Request, code: str) -> str:
    limits.spend(request, limits.WRONG_CODES)
    digits = "".join(character for character in code if character in "0123456789")
    store: SqlStore = request.app.state.store
    table_id = await store.table_with_code(digits) if len(digits) == CODE_DIGITS else None
    if table_id is None:
        raise HttpRefusal("no_code", "No table has this code. Check the eight digits.", 404)
    limits.refund(request, limits.WRONG_CODES)
    return table_id


@router.get("/me/tables")
async def my_tables(request: Request) -> answers.MyTables:
    """The unfinished tables at which this browser has a seat, with those that wait for it first."""
    limits.spend(request, limits.LISTINGS)
    caller = caller_of(request)._replace(token=None)
    found = []
    ids = (
        await request.app.state.store.unfinished_tables(caller.browser, MY_TABLES_SHOWN)
        if caller.browser
        else []
    )
    for table_id in ids:
        state = await request.app.state.registry.peek(table_id)
        if state is not None and state.game is not None:
            limits.spend(request, limits.LISTINGS, len(state.game.played) // MOVES_A_LISTING)
        if state is not None and (me := state.room.recognise(caller)):
            found.append(_in_brief(table_id, state, me, request.app.state.clock.now()))
    return answers.MyTables(tables=sorted(found, key=_urgency))


def _in_brief(table_id: str, state: TableState, me: Member, now: float) -> answers.TableInBrief:
    room = state.room
    seat = room.seats[state.game.to_move] if state.game and state.game.to_move is not None else None
    mover = room.member(seat.member) if seat and not state.halted else None
    due = slow.next_automatic_move(state) if seat and mover and not seat.covered else None
    return answers.TableInBrief(
        id=table_id,
        game=room.game,
        status=room.status,
        players=len(room.seats),
        names=[member.name for member in room.seated() if member is not me],
        bots=sum(one.level is not None for one in room.seats),
        my_turn=mover is me,
        can_start=room.status == "waiting" and awaited(state) is me,
        waiting_for=mover.name if mover and mover is not me else None,
        seconds_left=None if due is None else max(0, round(due - now, 1)),
        updated=state.updated,
    )


def _urgency(brief: answers.TableInBrief) -> tuple[bool, float, bool, float]:
    """Your turn comes first. Among those: the least time left, then games with people, then the latest."""
    if not (brief.my_turn or brief.can_start):
        return True, 0, False, -brief.updated
    return (
        False,
        math.inf if brief.seconds_left is None else brief.seconds_left,
        not brief.names,
        -brief.updated,
    )
