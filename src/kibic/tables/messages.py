"""The one door for what a table tells: built from an allow-list, with cards only through the seat's view."""

from collections.abc import Sequence, Set

import orjson

import kibic
from kibic.tables import chat, handover, setup, slow, wire
from kibic.tables.faces import face_of
from kibic.tables.missed import missed_places
from kibic.tables.room import Member, Room, Seat
from kibic.tables.scene import scene
from kibic.tables.state import TableState
from kibic.tables.substitutes import Substitution, count_fallbacks, latest_first


def public(table_id: str, room: Room, online: Set[str]) -> bytes:
    """The JSON fields that are the same for everyone and that no ordinary move changes, without braces."""
    match, host = room.match, room.member(room.host)
    ready = {member.id for member in room.members if member.ready}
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
        "onlookers": [_onlooker(room, member) for member in room.onlookers() if member.id in online],
        "host": {"member": host.id, "name": host.name, "online": host.id in online} if host else None,
        "locked": room.locked,
        "listed": room.listed,
        "quick": room.quick,
        "public": room.public,
        "daily": room.daily,
        "unattended": handover.is_unattended(room, online),
        "ready": [number for number, seat in enumerate(room.seats) if seat.member in ready],
        "unready": setup.unready(room, online) if room.status == "over" else [],
        "match": match.id if match else None,
        "seed_hash": kibic.seed_hash(int(match.seed)) if match else None,
        "seed": match.seed if match and room.status == "over" and room.daily is None else None,
    }
    if room.public:
        fields["free_chat"] = chat.free_chat(room, online)
    return orjson.dumps(fields)[1:-1]


def personal(
    state: TableState,
    member: str | None,
    seat: int | None,
    seconds_left: float | None,
    *,
    now: float,
    browser: str | None,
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
    _add_waits(fields, state, seat, now)
    if fields["is_over"] and (fallbacks := count_fallbacks(state.substitutes_by_move().values())):
        fields["fallbacks"] = fallbacks
    if state.room.removed:
        fields["is_removed"] = member is None and state.room.has_removed(browser)
        if fields["is_host"]:
            fields["removed"] = [{"member": one.id, "name": one.name} for one in state.room.removed]
    for one in state.room.members:
        if one.blocked and one.id == member:
            fields["blocked"] = list(one.blocked)
    if history:
        fields["history"] = [event.to_dict() for event in view.history] if view else []
    if greeting:
        fields["chat"] = chat.heard_by(state.chat, state.room.member(member))
        fields["last_score"] = state.last_score.seen_by(seat).to_dict() if state.last_score else None
        fields["recent"] = _last_round(view.history, state) if view else []
        if view and seat is not None and state.room.options.is_slow:
            places = missed_places(state, seat, len(fields["recent"]))
            fields["missed"] = _credited_at(places, view.history, state)
    return fields


def seen(events: Sequence[kibic.Event], seat: int | None, state: TableState) -> list[object]:
    """The events of the change that led to `state`, as this seat may know them."""
    last = state.substitution
    if last is None or state.game is None or last.move != len(state.game.played) - 1:
        return [event.seen_by(seat).to_dict() for event in events]
    return [_credited(event.seen_by(seat), last) for event in events]


def _credited(event: kibic.Event, substitution: Substitution | None) -> object:
    if substitution is None or event.seat != substitution.seat or event.kind == "deal":
        return event.to_dict()
    return event.to_dict() | {"substitute": substitution.substitute}


def _add_waits(fields: wire.Personal, state: TableState, seat: int | None, now: float) -> None:
    if seat is not None and state.sheet and (waiting := state.sheet.waits_until(seat) - now) > 0:
        fields["reading_seconds"] = round(waiting, 1)
    if seat != fields["to_move"] and (idle_from := state.idle_from()) is not None:
        fields["idle_in"] = max(0.0, round(idle_from - now, 1))
    if state.room.deals_at is not None:
        fields["deals_in"] = max(0.0, round(state.room.deals_at - now, 1))
    if state.room.options.is_slow:
        with_time = slow.members_with_time(state, now)
        fields["have_time"] = [n for n, one in enumerate(state.room.seats) if one.member in with_time]


def _credited_at(places: Sequence[int], history: Sequence[kibic.Event], state: TableState) -> list[object]:
    in_deal = (one for one in latest_first(state.substitution) if one.after_score is state.last_score)
    substitutions = {place: one for one in in_deal for place in one.events}
    return [_credited(history[place], substitutions.get(place)) for place in places]


def _last_round(history: Sequence[kibic.Event], state: TableState) -> list[object]:
    recent: list[object] = []
    turns, actor, players = 0, None, len(state.room.seats)
    substitutions = (one for one in latest_first(state.substitution) if one.after_score is state.last_score)
    latest = next(substitutions, None)
    for place in reversed(range(len(history))):
        event = history[place]
        while latest is not None and place < latest.events.start:
            latest = next(substitutions, None)
        if event.seat is not None and event.seat != actor:
            turns, actor = turns + 1, event.seat
        # A page would tell an earlier holder's move as the present one's.
        is_inherited = event.seat is not None and place < state.taken_over.get(event.seat, 0)
        if turns > players or is_inherited:
            break
        recent.append(_credited(event, latest if latest and place in latest.events else None))
    return recent[::-1]


def _onlooker(room: Room, member: Member) -> wire.Onlooker:
    fields: wire.Onlooker = {"member": member.id, "name": member.name, "wants_seat": member.wants_seat}
    if (lost := room.lost_seat(member)) is not None:
        fields["lost_seat"] = lost
    if member.next_up:
        fields["next_up"] = True
    return fields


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
        "face": face_of(member.browser or member.id, member.face) if member and not member.program else None,
        "level": seat.level,
        "member": seat.member,
        "is_host": member is not None and member.id == room.host,
        "online": kind == "bot" or seat.member in online,
        "covered": seat.covered,
        "idle": seat.idle,
        "wins": seat.wins,
    }
