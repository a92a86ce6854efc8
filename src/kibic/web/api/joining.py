"""Getting a place: making a table, joining one, or taking a seat over from another device."""

from collections.abc import Callable

from fastapi import APIRouter, Request, Response

from kibic.live.table import Table
from kibic.tables import listing, seating, setup
from kibic.tables.keys import Caller, fingerprint, new_secret
from kibic.tables.room import Member, Options, Room, new_member
from kibic.web import limits
from kibic.web.addresses import shareable_address
from kibic.web.api import bodies
from kibic.web.api.answers import Admission, SeatLink
from kibic.web.api.table_request import AtTable
from kibic.web.app_state import registry_of
from kibic.web.callers import browser_of
from kibic.web.current_player import current_player
from kibic.web.qr_codes import qr_rows
from kibic.web.safety.admission import require_not_banned, require_public_play

router = APIRouter(prefix="/tables", tags=["getting in"])


async def host_table(
    request: Request,
    response: Response,
    name: str,
    make_room: Callable[[Member], Room],
    program: bool = False,
) -> Admission:
    """Open the room that `make_room` builds around the requester, and give them its keys."""
    limits.spend(request, limits.TABLES)
    browser = browser_of(request)
    await require_not_banned(request, browser.key)
    host, token = new_member(name, browser.key, program, browser.face)
    table = await registry_of(request).create(make_room(host))
    await current_player(request, response, name)
    return _admit(table, token)


@router.post("")
async def create_table(request: Request, response: Response, body: bodies.NewTable) -> Admission:
    """Make a table, and sit at it as its host."""
    if body.listed:
        require_public_play(request)

    def make_room(host: Member) -> Room:
        options = Options(body.level, body.pace, body.clock, body.hints)
        room = setup.open_room(body.game, body.players, body.rules or {}, options, host, body.rules_name)
        room = listing.listed(room, body.listed)
        return setup.deal(room, registry_of(request).node.clock.now()) if body.start else room

    return await host_table(request, response, body.name, make_room, body.program)


@router.post("/{id}/join")
async def join(call: AtTable, response: Response, body: bodies.Join) -> Admission:
    """Take the first empty seat. If there is none, or the game has started, join as an onlooker."""
    table, browser = call.table, browser_of(call.request)
    newcomer, token = new_member(body.name, browser.key, body.program, browser.face)
    # A second tab must not take a second seat. A program with a cookie jar may seat several players.
    known_as = call.caller if "origin" in call.request.headers else Caller(call.caller.token)
    await call.rearrange(
        lambda room: (
            room if room.recognise(known_as) else seating.join(room, newcomer, table.online, body.watch)
        )
    )
    await current_player(call.request, response, body.name)
    member = table.state.room.recognise(known_as)
    if member is not None and member.id != newcomer.id:
        return Admission(id=table.id, seat=table.state.room.seat_of(member), token=None)
    return _admit(table, token)


@router.post("/{id}/seat-link")
async def seat_link(call: AtTable) -> SeatLink:
    """A private link that moves your place to the device that opens it. It works once."""
    secret = new_secret()
    await call.rearrange(lambda room: seating.offer_link(room, call.caller, fingerprint(secret)))
    url = f"{shareable_address(call.request).url}/t/{call.table.id}#seat={secret}"
    return SeatLink(url=url, qr=qr_rows(url))


@router.post("/{id}/claim")
async def claim(call: AtTable, response: Response, body: bodies.Claim) -> Admission:
    """Use the secret of a seat link. The old token and cookie stop working for this table."""
    table, browser, token = call.table, browser_of(call.request), new_secret()
    await require_not_banned(call.request, browser.key)
    keys = Caller(fingerprint(token), browser.key)
    await call.rearrange(lambda room: seating.claim(room, fingerprint(body.secret), keys, table.online))
    await current_player(call.request, response)
    return _admit(table, token)


def _admit(table: Table, token: str) -> Admission:
    caller, room = Caller(fingerprint(token)), table.state.room
    table.note_request(caller)
    return Admission(id=table.id, seat=room.seat_of(room.recognise(caller)), token=token)
