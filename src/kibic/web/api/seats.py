"""Arranging a table: its settings, its seats, the start and the rematch. Each answers with the table."""

from fastapi import APIRouter, Response

from kibic.tables import handover, listing, quick_play, removal, seating, setup, turns
from kibic.tables.room import Room
from kibic.web.api import answers, bodies
from kibic.web.api.table_request import AtTable
from kibic.web.current_player import current_player
from kibic.web.safety.admission import require_may_be_seated, require_may_sit, require_public_play

router = APIRouter(prefix="/tables/{id}", tags=["arranging"], responses={200: {"model": answers.Table}})


@router.post("/start")
async def start(call: AtTable) -> Response:
    """Host, or any player at a `quick` table: deal. Bots fill the empty seats."""
    if call.table.state.room.quick:
        gone = call.table.autodeal.gone()
        return await call.rearrange(lambda room: quick_play.skip_wait(room, call.caller, gone, call.now()))
    return await call.rearrange(lambda room: setup.start(room, call.caller, call.now()))


@router.post("/rematch")
async def rematch(call: AtTable) -> Response:
    """Any player: deal a new match. Everyone moves up one seat, so the start passes round.

    At a `quick` table it does what `ready` does.
    """
    if call.table.state.room.quick:
        return await ready(call, bodies.Readiness(ready=True))
    return await call.rearrange(lambda room: setup.rematch(room, call.caller, call.now()))


@router.post("/ready")
async def ready(call: AtTable, body: bodies.Readiness) -> Response:
    """Any player: ask for a new match, which is dealt when all the people who are present have asked."""
    if call.table.state.room.quick:
        gone = call.table.autodeal.gone()
        return await call.rearrange(
            lambda room: quick_play.ready(room, call.caller, body.ready, gone, call.now())
        )
    return await call.rearrange(
        lambda room: setup.ready(room, call.caller, body.ready, call.table.online, call.now())
    )


@router.post("/reorder")
async def reorder(call: AtTable, body: bodies.SeatOrder) -> Response:
    """Host: reorder or shuffle the seats before the start. Seat 0 starts."""
    return await call.rearrange(lambda room: setup.reorder(room, call.caller, body.order))


@router.post("/settings")
async def change_settings(call: AtTable, body: bodies.TableSettings) -> Response:
    """Host: change the fields given. `players`, `rules` and `level` can change only before the start."""
    given = body.model_dump(exclude_unset=True)
    changes = {name: value for name, value in given.items() if value is not None or name == "clock"}
    changes.pop("listed", None)
    if body.listed:
        require_public_play(call.request)

    def change(room: Room) -> Room:
        room = setup.change_settings(room, call.caller, changes)
        return room if body.listed is None else listing.listed(room, body.listed)

    return await call.rearrange(change)


@router.post("/bots")
async def add_bot(call: AtTable, body: bodies.NewBot) -> Response:
    """Host: seat a bot, or change its level, before the start."""
    return await call.rearrange(lambda room: seating.add_bot(room, call.caller, body.seat, body.level))


@router.post("/remove")
async def remove(call: AtTable, body: bodies.Removal) -> Response:
    """Host: remove someone, and keep their browser out. After the start, a bot takes a player's place."""
    table, caller, seat, member = call.table, call.caller, body.seat, body.member or ""
    if seat is None:
        return await call.rearrange(lambda room: removal.remove_member(room, caller, member, table.online))
    return await call.rearrange(lambda room: removal.remove_seat(room, caller, seat, table.online))


@router.post("/let-back")
async def let_back(call: AtTable, body: bodies.WhichMember) -> Response:
    """Host: let someone who was removed join again."""
    return await call.rearrange(lambda room: removal.let_back(room, call.caller, body.member))


@router.post("/leave")
async def leave(call: AtTable) -> Response:
    """Give up your place. After the start, a bot takes it."""
    return await call.rearrange(lambda room: seating.leave(room, call.caller, call.table.online))


@router.post("/rename")
async def rename(call: AtTable, body: bodies.Rename) -> Response:
    """Change your name at this table, and your player's."""
    answer = await call.rearrange(lambda room: seating.rename(room, call.caller, body.name))
    if call.caller.browser is not None:
        await current_player(call.request, answer, body.name)
    return answer


@router.post("/ask-seat")
async def ask_seat(call: AtTable, body: bodies.SeatWish) -> Response:
    """Onlooker: ask the host for a bot's seat or an absent player's. An empty one is yours at once.

    At a `quick` table, any number puts you in line for a bot's seat.
    """
    if body.seat is not None:
        await require_may_sit(call.table, call.table.state.room.require_member(call.caller))
    if call.table.state.room.quick:
        return await call.rearrange(
            lambda room: quick_play.ask_seat(room, call.caller, body.seat is not None)
        )
    return await call.rearrange(
        lambda room: handover.ask_seat(room, call.caller, body.seat, call.table.not_away)
    )


@router.post("/give-seat")
async def give_seat(call: AtTable, body: bodies.SeatGift) -> Response:
    """Host: give an onlooker a bot's seat or an absent player's."""
    table, caller = call.table, call.caller
    table.state.room.require_host(caller)
    await require_may_be_seated(table, table.state.room.require_member_with_id(body.member))
    return await call.rearrange(
        lambda room: handover.give_seat(room, caller, body.seat, body.member, table.not_away, body.lend)
    )


@router.post("/take-seat")
async def take_seat(call: AtTable) -> Response:
    """Onlooker: borrow the seat that you asked for, at a table that is `unattended`."""
    table, caller = call.table, call.caller
    return await call.rearrange(
        lambda room: handover.take_seat(room, caller, table.not_away, call.now() - table.state.last_move_at)
    )


@router.post("/refuse-seat")
async def refuse_seat(call: AtTable, body: bodies.WhichMember) -> Response:
    """Host: turn down an onlooker's request."""
    return await call.rearrange(lambda room: handover.refuse_seat(room, call.caller, body.member))


@router.post("/cover")
async def cover(call: AtTable, body: bodies.Cover) -> Response:
    """Any player: let a bot play for someone who is away or idle, until they return."""
    if body.idle:
        await call.commit(lambda state: turns.cover_idle(state, call.caller, body.seat, call.now()))
        return call.answer()
    table = call.table
    return await call.rearrange(
        lambda _: turns.cover_away(table.state, call.caller, body.seat, table.online, call.now())
    )


@router.post("/resume")
async def resume(call: AtTable) -> Response:
    """Take your seat back from a covering bot. Any other POST does that too."""
    return await call.rearrange(lambda room: seating.welcome_back(room, call.caller))
