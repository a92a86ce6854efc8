"""The one door for what a table tells: built from an allow-list, with cards only through the seat's view."""

from collections.abc import Sequence, Set
from typing import cast

import orjson

import kibic
from kibic.tables import wire
from kibic.tables.room import Room, Seat
from kibic.tables.scene import scene
from kibic.tables.state import TableState


def public(table_id: str, room: Room, online: Set[str]) -> bytes:
    """The JSON fields that are the same for everyone and that no ordinary move changes, without braces."""
    match = room.match
    fields: wire.Public = {
        "id": table_id,
        "code": room.code,
        "game": room.game,
        "status": room.status,
        "players": len(room.seats),
        "rules": room.rules,
        "rules_name": room.rules_name,
        "options": room.options,
        "seats": [_seat(room, seat, online) for seat in room.seats],
        "onlookers": [
            {"member": member.id, "name": member.name, "wants_seat": member.wants_seat}
            for member in room.onlookers()
            if member.id in online
        ],
        "match": match.id if match else None,
        "seed_hash": kibic.seed_hash(int(match.seed)) if match else None,
        "seed": match.seed if match and room.status == "over" else None,
    }
    return orjson.dumps(fields)[1:-1]


def personal(
    state: TableState,
    member: str | None,
    seat: int | None,
    seconds_left: float | None,
    *,
    history: bool = False,
    greeting: bool = False,
) -> wire.Personal:
    game = state.game
    # Filtering the deal's history for each seat would make a move dearer the later it comes.
    view = (game if history or greeting else game.bare_copy()).view(seat) if game else None
    to_move = game.to_move if game else None
    my_turn = seat is not None and seat == to_move
    shown = scene(game, view)
    fields: wire.Personal = {
        "view": shown["view"],
        "legal_moves": shown["legal_moves"],
        "legal_moves_data": shown["legal_moves_data"],
        "facts": shown["facts"],
        "standings": shown["standings"],
        "pack_size": shown["pack_size"],
        "revision": state.revision,
        "sequence": state.sequence,
        "seat": seat,
        "member": member,
        "is_host": member is not None and member == state.room.host,
        "to_move": to_move,
        "is_over": state.room.status == "over",
        "can_undo": my_turn and bool(state.undo),
        "can_hint": my_turn and state.room.allows_hints(),
        "seconds_left": seconds_left,
    }
    if history:
        fields["history"] = [event.to_dict() for event in view.history] if view else []
    if greeting:
        fields["chat"] = cast(list[wire.ChatLine], list(state.chat))
        fields["last_score"] = state.last_score.seen_by(seat).to_dict() if state.last_score else None
        fields["recent"] = _last_round(view.history, len(state.room.seats)) if view else []
    return fields


def seen(events: Sequence[kibic.Event], seat: int | None) -> list[object]:
    return [event.seen_by(seat).to_dict() for event in events]


def _last_round(history: Sequence[kibic.Event], players: int) -> list[object]:
    recent: list[object] = []
    turns, actor = 0, None
    for event in reversed(history):
        if event.seat is not None and event.seat != actor:
            turns, actor = turns + 1, event.seat
        if turns > players:
            break
        recent.append(event.to_dict())
    return recent[::-1]


def _seat(room: Room, seat: Seat, online: Set[str]) -> wire.Seat:
    member = room.member(seat.member)
    kind: wire.SeatKind
    if member is None:
        kind = "empty" if seat.is_empty else "bot"
    else:
        kind = "program" if member.program else "person"
    return {
        "kind": kind,
        "chair": seat.chair,
        "name": member.name if member else None,
        "level": seat.level,
        "member": seat.member,
        "is_host": member is not None and member.id == room.host,
        "online": kind == "bot" or seat.member in online,
        "covered": seat.covered,
        "wins": seat.wins,
    }
