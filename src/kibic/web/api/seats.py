"""Arranging a table: its settings, its seats, the start and the rematch. Each answers with the table."""

from fastapi import APIRouter, Response

from kibic.tables import seating, setup
from kibic.web.api import answers, bodies
from kibic.web.api.visit import Visiting

router = APIRouter(prefix="/tables/{id}", tags=["arranging"], responses={200: {"model": answers.Table}})


@router.post("/start")
async def start(visit: Visiting) -> Response:
    """Host: deal. Bots fill the empty seats."""
    return await visit.rearrange(lambda room: setup.start(room, visit.caller))


@router.post("/rematch")
async def rematch(visit: Visiting) -> Response:
    """Any player: deal a new match. Everyone moves up one seat, so the start passes round."""
    return await visit.rearrange(lambda room: setup.rematch(room, visit.caller))


@router.post("/settings")
async def change_settings(visit: Visiting, body: bodies.TableSettings) -> Response:
    """Host: change the fields given. `players`, `rules` and `level` can change only before the start."""
    given = body.model_dump(exclude_unset=True)
    changes = {name: value for name, value in given.items() if value is not None or name == "clock"}
    return await visit.rearrange(lambda room: setup.change_settings(room, visit.caller, changes))


@router.post("/bots")
async def add_bot(visit: Visiting, body: bodies.NewBot) -> Response:
    """Host: seat a bot, or change its level, before the start."""
    return await visit.rearrange(lambda room: seating.add_bot(room, visit.caller, body.seat, body.level))


@router.post("/remove")
async def remove(visit: Visiting, body: bodies.WhichSeat) -> Response:
    """Host: empty a seat. After the start, a bot takes the player's place."""
    return await visit.rearrange(
        lambda room: seating.remove(room, visit.caller, body.seat, visit.table.online)
    )


@router.post("/leave")
async def leave(visit: Visiting) -> Response:
    """Give up your place. After the start, a bot takes it."""
    return await visit.rearrange(lambda room: seating.leave(room, visit.caller, visit.table.online))


@router.post("/rename")
async def rename(visit: Visiting, body: bodies.Rename) -> Response:
    """Change your name at this table."""
    return await visit.rearrange(lambda room: seating.rename(room, visit.caller, body.name))


@router.post("/ask-seat")
async def ask_seat(visit: Visiting, body: bodies.SeatWish) -> Response:
    """Onlooker: ask the host for a bot's seat or an absent player's. An empty one is yours at once."""
    return await visit.rearrange(
        lambda room: seating.ask_seat(room, visit.caller, body.seat, visit.table.online)
    )


@router.post("/give-seat")
async def give_seat(visit: Visiting, body: bodies.SeatGift) -> Response:
    """Host: give an onlooker a bot's seat or an absent player's."""
    table, caller = visit.table, visit.caller
    return await visit.rearrange(
        lambda room: seating.give_seat(room, caller, body.seat, body.member, table.online)
    )


@router.post("/refuse-seat")
async def refuse_seat(visit: Visiting, body: bodies.WhichMember) -> Response:
    """Host: turn down an onlooker's request."""
    return await visit.rearrange(lambda room: seating.refuse_seat(room, visit.caller, body.member))


@router.post("/cover")
async def cover(visit: Visiting, body: bodies.WhichSeat) -> Response:
    """Any player: let a bot play for someone who is away, until they return."""
    return await visit.rearrange(
        lambda room: seating.cover(room, visit.caller, body.seat, visit.table.online)
    )
