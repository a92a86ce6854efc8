"""A browser's unfinished games."""

import math

from fastapi import APIRouter, Request

from kibic.tables import slow
from kibic.tables.room import Member
from kibic.tables.state import TableState
from kibic.tables.wakeups import awaited
from kibic.web import limits
from kibic.web.api import answers
from kibic.web.app_state import registry_of, store_of
from kibic.web.callers import caller_of

router = APIRouter(tags=["finding a table"])

MY_TABLES_SHOWN = 20
# Loading a long match counts as one more listing for each so many moves.
MOVES_A_LISTING = 5000


@router.get("/me/tables")
async def my_tables(request: Request) -> answers.MyTables:
    """The unfinished tables at which this browser has a seat, with those that wait for it first."""
    limits.spend(request, limits.LISTINGS)
    caller = caller_of(request)._replace(token=None)
    found = []
    ids = await store_of(request).unfinished_tables(caller.browser, MY_TABLES_SHOWN) if caller.browser else []
    for table_id in ids:
        state = await registry_of(request).peek(table_id)
        if state is not None and state.game is not None:
            limits.spend(request, limits.LISTINGS, len(state.game.played) // MOVES_A_LISTING)
        if state is not None and (me := state.room.recognise(caller)):
            found.append(_in_brief(table_id, state, me, registry_of(request).node.clock.now()))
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
