"""What a member may do during play. Each function checks a request and returns the change to store."""

from collections.abc import Set

import orjson

import kibic
from kibic.tables import seating, slow
from kibic.tables.keys import Caller
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Room
from kibic.tables.state import Change, TableState


def require_running(state: TableState) -> kibic.Game:
    """Return the game, or refuse before its start and after its end."""
    if state.game is None:
        raise TableRefusal("not_started", "The game has not started yet.")
    if state.game.is_over:
        raise TableRefusal("game_over", "The game is over.")
    return state.game


def require_turn(state: TableState, caller: Caller, revision: int | None = None) -> kibic.Game:
    """Return the game if the caller is to move in it, and `revision`, if given, is the newest.

    Else refuse.
    """
    seat = state.room.require_seat(caller)
    if revision is not None and revision != state.revision:
        raise TableRefusal("stale", "The table has changed in the meantime. Look again.")
    game = require_running(state)
    if state.damaged:
        raise TableRefusal("damaged", "This game was not stored properly and cannot go on. You can leave it.")
    if state.halted:
        raise TableRefusal("too_long", "This game has had too many moves to go on. You can leave it.")
    if game.to_move != seat:
        raise TableRefusal("not_your_turn", "It is not your turn.")
    return game


def move(state: TableState, caller: Caller, revision: int, text: str) -> Change:
    """Return the change for the caller's move. The engine judges it in `TableState.after`."""
    require_turn(state, caller, revision)
    return Change("move", text)


def undo(state: TableState, caller: Caller, revision: int, count: int = 1) -> Change:
    """Return the change that takes back the caller's last move, if `count` moves can be undone."""
    require_turn(state, caller, revision)
    if len(state.undo) < count:
        raise TableRefusal("no_undo", "There is nothing to undo.")
    return Change("undo")


def score_sheet(state: TableState, caller: Caller, reading: bool) -> Change | None:
    """Return the change that holds the caller's clock for the last score sheet, or lets it run."""
    seat = state.room.require_seat(caller)
    sheet = state.sheet
    if sheet is None or state.room.status != "playing" or sheet.after(seat, reading, 0) == sheet:
        return None
    return Change("sheet", orjson.dumps({"seat": seat, "reading": reading}).decode())


def cover_away(state: TableState, caller: Caller, number: int, online: Set[str], now: float) -> Room:
    """As a player or the host, return the room with a bot playing for an absent member whose time is up."""
    room = seating.cover(state.room, caller, number, online)
    if room.seats[number].member in slow.members_with_time(state, now):
        raise TableRefusal("not_idle", "That player still has time to think.")
    return room


def cover_idle(state: TableState, caller: Caller, number: int, now: float) -> Change | None:
    """As a player or the host, return the change that lets a bot play for the idle player to move."""
    room = state.room
    room.require_seat_or_host(caller)
    if room.seat(number).covered:
        return None
    idle_from = state.idle_from()
    if state.game is None or state.game.to_move != number or idle_from is None or now < idle_from:
        raise TableRefusal("not_idle", "That player still has time to think.")
    return state.change_to(seating.cover_idle(room, number))


def view_for_hint(state: TableState, caller: Caller, revision: int) -> kibic.View:
    """Return the view to work a hint out from, if the caller may have one now."""
    game = require_turn(state, caller, revision)
    if state.room.daily is not None:
        raise TableRefusal("no_hints", "The deal of the day is played without hints.")
    if not state.room.allows_hints():
        raise TableRefusal("no_hints", "The host has not allowed hints at this table.")
    return game.view(game.to_move)


def hint(state: TableState, caller: Caller, revision: int) -> Change:
    """Return the change that tells the table that the caller had a hint."""
    return Change("hint", str(view_for_hint(state, caller, revision).seat))
