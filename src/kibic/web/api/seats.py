"""Arranging a table: its settings, its seats, the start and the rematch. Each answers with the table."""

from fastapi import APIRouter, Response

from kibic.tables import seating, setup
from kibic.web.api import answers, bodies
from kibic.web.api.table_request import AtTable

router = APIRouter(prefix="/tables/{id}", tags=["arranging"], responses={200: {"model": answers.Table}})


@router.post("/start")
async def start(call: AtTable) -> Response:
    """Host: deal. Bots fill the empty seats."""
    return await call.rearrange(lambda room: setup.start(room, call.caller, call.now()))


@router.post("/rematch")
async def rematch(call: AtTable) -> Response:
    """Any player: deal a new match. Everyone moves up one seat, so the start passes round."""
    return await call.rearrange(lambda room: setup.rematch(room, call.caller, call.now()))


@router.post("/settings")
async def change_settings(call: AtTable, body: bodies.TableSettings) -> Response:
    """Host: change the fields given. `players`, `rules` and `level` can change only before the start."""
    given = body.model_dump(exclude_unset=True)
    changes = {name: value for name, value in given.items() if value is not None or name == "clock"}
    return await call.rearrange(lambda room: setup.change_settings(room, call.caller, changes))


@router.post("/bots")
async def add_bot(call: AtTable, body: bodies.NewBot) -> Response:
    """Host: seat a bot, or change its level, before the start."""
    return await call.rearrange(lambda room: seating.add_bot(room, call.caller, body.seat, body.level))


@router.post("/remove")
async def remove(call: AtTable, body: bodies.WhichSeat) -> Response:
    """Host: empty a seat. After the start, a bot takes the player's place."""
    return await call.rearrange(lambda room: seating.remove(room, call.caller, body.seat, call.table.online))


@router.post("/leave")
async def leave(call: AtTable) -> Response:
    """Give up your place. After the start, a bot takes it."""
    return await call.rearrange(lambda room: seating.leave(room, call.caller, call.table.online))


@router.post("/rename")
async def rename(call: AtTable, body: bodies.Rename) -> Response:
    """Change your name at this table."""
    return await call.rearrange(lambda room: seating.rename(room, call.caller, body.name))


@router.post("/ask-seat")
async def ask_seat(call: AtTable, body: bodies.SeatWish) -> Response:
    """Onlooker: ask the host for a bot's seat or an absent player's. An empty one is yours at once."""
    return await call.rearrange(
        lambda room: seating.ask_seat(room, call.caller, body.seat, call.table.online)
    )


@router.post("/give-seat")
async def give_seat(call: AtTable, body: bodies.SeatGift) -> Response:
    """Host: give an onlooker a bot's seat or an absent player's."""
    table, caller = call.table, call.caller
    return await call.rearrange(
        lambda room: seating.give_seat(room, caller, body.seat, body.member, table.online)
    )


@router.post("/refuse-seat")
async def refuse_seat(call: AtTable, body: bodies.WhichMember) -> Response:
    """Host: turn down an onlooker's request."""
    return await call.rearrange(lambda room: seating.refuse_seat(room, call.caller, body.member))


@router.post("/cover")
async def cover(call: AtTable, body: bodies.WhichSeat) -> Response:
    """Any player: let a bot play for someone who is away, until they return."""
    return await call.rearrange(lambda room: seating.cover(room, call.caller, body.seat, call.table.online))
