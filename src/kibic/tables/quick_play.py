"""A table that quick play made. It has no host, so these rules do all that a host would.

Each function returns the new room, or raises `TableRefusal`. `gone` holds the ids of the members who have
been away for longer than a reload takes. See docs/people.md.
"""

from collections.abc import Set
from dataclasses import replace
from typing import Any

import kibic
from kibic.core.kind import PRESET
from kibic.tables import seating, setup
from kibic.tables.keys import Caller, new_code
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Member, Options, Room, Seat
from kibic.tables.state import TableState

PLAYERS = 4
# How long a new table waits for people, and the least that is left of that once someone has sat down.
WAIT_SECONDS = 15
LEAST_WAIT_SECONDS = 5
# How long the others have to answer, once someone wants another match.
NEXT_MATCH_SECONDS = 40
TURN_SECONDS = {"makao": 30}
USUAL_TURN_SECONDS = 60


def queue_of(game: str, rules: dict[str, Any]) -> str:
    """Return the name under which those who want this game by these rules find each other."""
    return f"{game}/{kibic.GAMES[game].preset_of(rules) or ''}"


def empty_room(game: str, preset: str | None) -> Room:
    """Return a room that waits for its first player. With no preset it has the game's usual rules."""
    rules = setup.full_rules(game, {} if preset is None else {PRESET: preset}, PLAYERS)
    options = Options(pace="normal", clock=TURN_SECONDS.get(game, USUAL_TURN_SECONDS))
    seats = tuple(Seat(chair) for chair in range(PLAYERS))
    return Room(new_code(), game, rules, options, seats, (), None, quick=True, public=True)


def free_places(room: Room) -> int:
    """Return how many more people could play here: now, or after the start in the seats of bots."""
    return sum(seat.member is None for seat in room.seats) - len(_next_up(room))


def admit(room: Room, newcomer: Member, online: Set[str], now: float) -> Room:
    """Seat a newcomer, or after the start put them in line for a bot's seat. A full table is dealt."""
    _require_place(room)
    if room.status != "waiting":
        return seating.join(room, replace(newcomer, next_up=True), online)
    deals_at = now + WAIT_SECONDS
    if room.deals_at is not None and room.seated():
        deals_at = max(room.deals_at, now + LEAST_WAIT_SECONDS)
    room = replace(seating.join(room, newcomer, online), deals_at=deals_at)
    return room if free_places(room) else setup.deal(room, now)


def ask_seat(room: Room, caller: Caller, wanted: bool) -> Room:
    """As an onlooker, take an empty seat or get in line for a bot's, or step out of the line."""
    member = room.require_member(caller)
    seating.require_onlooker(room, member)
    if wanted and not member.next_up:
        _require_place(room)
    if wanted and room.status == "waiting":
        return _sit(room, member, _free_seats(room)[0])
    return room.with_member(replace(member, next_up=wanted))


def skip_wait(room: Room, caller: Caller, gone: Set[str], now: float) -> Room:
    """As a player, deal the first match at once. Several may ask at about the same time."""
    room.require_seat(caller)
    return _deal(room, gone, now) if room.status == "waiting" else room


def ready(room: Room, caller: Caller, is_ready: bool, gone: Set[str], now: float) -> Room:
    """As a player, ask for another match or take that back."""
    room.require_seat(caller)
    if room.status != "over":
        return setup.rematch(room, caller, now)
    room = room.with_member(replace(room.require_member(caller), ready=is_ready))
    return _towards_next_match(room, gone, now)


def advance(state: TableState, gone: Set[str], now: float) -> Room:
    """Do whatever is due without anyone asking. Returns the state's own room if nothing is."""
    room = state.room
    for member in _next_up(room):
        if member.id in gone:
            room = seating.without(room, member, frozenset())
    if room.status == "waiting":
        return _towards_first_match(room, gone, now)
    if room.status == "over":
        return _towards_next_match(room, gone, now)
    if waiting := _next_up(room):
        for member, number in zip(waiting, _untouched_seats(state), strict=False):
            room = _sit(room, member, number)
    return room


def keeps_timing_out(state: TableState, online: Set[str]) -> bool:
    """Whether a bot takes over from the player to move, whose time has just run out.

    It does if they are away, or if the clock played their last turn too.
    """
    if not state.room.quick or state.game is None or (number := state.game.to_move) is None:
        return False
    # The clock plays a turn move by move, and those moves are not turns of their own.
    is_new_turn = state.turn_began >= state.last_move_at
    return state.room.seats[number].member not in online or (is_new_turn and number in state.timed_out)


def take_over(state: TableState, online: Set[str]) -> Room:
    """Let a bot play for the player to move, until they are back or, if they are online, say so."""
    assert state.game is not None
    assert state.game.to_move is not None
    seat = state.room.seats[state.game.to_move]
    return state.room.with_seat(state.game.to_move, replace(seat, covered=True, idle=seat.member in online))


def _towards_first_match(room: Room, gone: Set[str], now: float) -> Room:
    if all(member.id in gone for member in room.seated()):
        return room
    if room.deals_at is None:
        return replace(room, deals_at=now + WAIT_SECONDS)
    return _deal(room, gone, now) if now >= room.deals_at or not free_places(room) else room


def _towards_next_match(room: Room, gone: Set[str], now: float) -> Room:
    wanting = {member.id for member in room.members if member.ready or member.next_up}
    if not wanting:
        return room if room.deals_at is None else replace(room, deals_at=None)
    if wanting <= gone:
        return room
    silent = [m for m in room.seated() if not (m.ready or m.program or m.id in gone)]
    if silent and room.deals_at is None:
        return replace(room, deals_at=now + NEXT_MATCH_SECONDS)
    if silent and room.deals_at is not None and now < room.deals_at:
        return room
    # Nobody is dealt into a match that they did not ask for, since leaving it would count as a loss.
    for number, seat in enumerate(room.seats):
        if any(member.id == seat.member for member in silent):
            room = room.with_seat(number, Seat(seat.chair, level=room.options.level))
    return _deal(setup.moved_up(room), gone, now)


def _deal(room: Room, gone: Set[str], now: float) -> Room:
    for member in room.members:
        if member.id in gone:
            room = seating.without(room, member, frozenset())
    for member, number in zip(_next_up(room), _free_seats(room), strict=False):
        room = _sit(room, member, number)
    seats = tuple(replace(seat, covered=False, idle=False) for seat in room.seats)
    return setup.deal(replace(room, seats=seats), now)


def _untouched_seats(state: TableState) -> list[int]:
    """Return the bots' seats in which nobody has yet played or seen the cards of a later deal."""
    if state.game is None or state.sheet is None:
        return []
    played = {event.seat for event in state.game.events if event.kind != "deal"}
    return [n for n in _free_seats(state.room) if n not in played and n not in state.taken_over]


def _free_seats(room: Room) -> list[int]:
    return [number for number, seat in enumerate(room.seats) if seat.member is None]


def _next_up(room: Room) -> list[Member]:
    return [member for member in room.members if member.next_up]


def _sit(room: Room, member: Member, number: int) -> Room:
    room = room.with_seat(number, Seat(room.seats[number].chair, member.id))
    return room.with_member(replace(member, next_up=False))


def _require_place(room: Room) -> None:
    if free_places(room) < 1:
        raise TableRefusal("no_room", "Every seat is taken by a player.")
