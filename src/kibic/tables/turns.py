"""What a member may do during play. Each function checks a request and returns the change to store."""

import orjson

import kibic
from kibic.tables.keys import Caller
from kibic.tables.refusal import TableRefusal
from kibic.tables.state import Change, TableState


def require_turn(state: TableState, caller: Caller, revision: int | None = None) -> kibic.Game:
    seat = state.room.require_seat(caller)
    if revision is not None and revision != state.revision:
        raise TableRefusal("stale", "The table has changed in the meantime. Look again.")
    if state.game is None:
        raise TableRefusal("not_started", "The game has not started yet.")
    if state.game.is_over:
        raise TableRefusal("game_over", "The game is over.")
    if state.game.to_move != seat:
        raise TableRefusal("not_your_turn", "It is not your turn.")
    return state.game


def move(state: TableState, caller: Caller, revision: int, text: str) -> Change:
    require_turn(state, caller, revision)
    return Change("move", text)


def undo(state: TableState, caller: Caller, revision: int) -> Change:
    require_turn(state, caller, revision)
    if not state.undo:
        raise TableRefusal("no_undo", "There is nothing to undo.")
    return Change("undo")


def view_for_hint(state: TableState, caller: Caller, revision: int) -> kibic.View:
    game = require_turn(state, caller, revision)
    if not state.room.allows_hints():
        raise TableRefusal("no_hints", "The host has not allowed hints at this table.")
    return game.view(game.to_move)


def hint(state: TableState, caller: Caller, revision: int) -> Change:
    return Change("hint", str(view_for_hint(state, caller, revision).seat))


def chat(state: TableState, caller: Caller, said: dict[str, str]) -> Change:
    member = state.room.require_member(caller)
    line = {"member": member.id, "name": member.name, "seat": state.room.seat_of(member), **said}
    return Change("chat", orjson.dumps(line).decode())
