"""The chat at a table."""

import orjson
from fastapi import APIRouter, Response

from kibic.tables import blocking
from kibic.tables.chat import agree, new_line
from kibic.tables.state import Change
from kibic.web import limits
from kibic.web.api import answers, bodies
from kibic.web.api.table_request import AtTable
from kibic.web.safety.admission import barriers_at

router = APIRouter(prefix="/tables/{id}", tags=["playing"])


class Agreement(bodies.Body):
    agree: bool = True


@router.post("/chat", response_model=answers.Table)
async def chat(call: AtTable, body: bodies.Chat) -> Response:
    """Say one of the preset reactions, or a line of text. Among strangers a line needs `free-chat`."""
    call.spend(limits.CHAT)
    table, said = call.table, {name: value for name, value in body if value}
    barriers = await barriers_at(table)
    if table.state.room.require_member(call.caller).browser in barriers.banned:
        raise blocking.banned()
    # A block may have been made or undone elsewhere since the last line.
    await table.rearrange(lambda room: blocking.with_blocks(room, barriers))
    await call.commit(
        lambda state: Change(
            "chat", orjson.dumps(new_line(state.room, call.caller, said, table.online)).decode()
        )
    )
    return call.answer()


@router.post("/free-chat", response_model=answers.Table)
async def free_chat(call: AtTable, body: Agreement) -> Response:
    """Agree to typed lines at a `public` table, or withdraw that. They pass while everyone there agrees."""
    call.spend(limits.CHAT)
    return await call.rearrange(lambda room: agree(room, call.caller, body.agree))
