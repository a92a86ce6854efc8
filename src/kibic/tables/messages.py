"""The one door for what a table tells: built from an allow-list, with cards only through the seat's view."""

from collections.abc import Sequence, Set
from typing import cast

import orjson

import kibic
from kibic.core.wire import ViewData
from kibic.tables import chat, handover, setup, slow, wire
from kibic.tables.faces import face_of
from kibic.tables.missed import missed_places
from kibic.tables.room import Member, Room, Seat
from kibic.tables.scene import presenter, standings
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


class Snapshot:
    """A table at one moment, to be told to several receivers. What they all get is worked out once."""

    __slots__ = ("_bare_game", "_common", "_idle_in", "_now", "_state")

    def __init__(self, state: TableState, seconds_left: float | None, now: float) -> None:
        self._state, self._now = state, now
        game, room = state.game, state.room
        # Filtering the deal's history for each seat would make a move dearer the later it comes.
        self._bare_game = game.bare_copy() if game else None
        idle_from = state.idle_from()
        self._idle_in = None if idle_from is None else max(0.0, round(idle_from - now, 1))
        common: wire.Personal = {
            "view": None,
            "legal_moves": [],
            "legal_moves_data": [],
            "facts": None,
            "standings": standings(game) if game and game.is_over else None,
            "pack_size": game.pack.size if game else 0,
            "revision": state.revision,
            "sequence": state.sequence,
            "seat": None,
            "member": None,
            "is_host": False,
            "to_move": game.to_move if game else None,
            "is_over": room.status == "over",
            "can_undo": False,
            "can_hint": False,
            "seconds_left": seconds_left,
        }
        if room.deals_at is not None:
            common["deals_in"] = max(0.0, round(room.deals_at - now, 1))
        if room.options.is_slow:
            with_time = slow.members_with_time(state, now)
            common["have_time"] = [n for n, one in enumerate(room.seats) if one.member in with_time]
        if common["is_over"] and (fallbacks := count_fallbacks(state.substitutes_by_move().values())):
            common["fallbacks"] = fallbacks
        self._common = common

    def personal(
        self,
        member: str | None,
        seat: int | None,
        browser: str | None,
        *,
        history: bool = False,
        greeting: bool = False,
    ) -> wire.Personal:
        """The rest of the table for one receiver. It is for orjson to write: parts are encoded already."""
        state, fields = self._state, self._common.copy()
        room, game = state.room, state.game if history or greeting else self._bare_game
        view = game.view(seat) if game else None
        fields["seat"], fields["member"] = seat, member
        fields["is_host"] = member is not None and member == room.host
        if view is not None:
            own = presenter(view.game)
            fields["view"], fields["facts"] = cast(ViewData, own.view_data(view)), own.facts_of(view)
            if seat is not None and seat == view.to_move:
                moves = view.legal_moves()
                fields["legal_moves"] = [move.text for move in moves]
                fields["legal_moves_data"] = list(map(own.move_data, moves))
                fields["can_undo"], fields["can_hint"] = bool(state.undo), room.allows_hints()
            elif self._idle_in is not None:
                fields["idle_in"] = self._idle_in
        if seat is not None and state.sheet and (waiting := state.sheet.waits_until(seat) - self._now) > 0:
            fields["reading_seconds"] = round(waiting, 1)
        if room.removed:
            fields["is_removed"] = member is None and room.has_removed(browser)
            if fields["is_host"]:
                fields["removed"] = [{"member": one.id, "name": one.name} for one in room.removed]
        for one in room.members:
            if one.blocked and one.id == member:
                fields["blocked"] = list(one.blocked)
        if history:
            fields["history"] = [event.to_dict() for event in view.history] if view else []
        if greeting:
            _add_greeting(fields, state, view)
        return fields


def _add_greeting(fields: wire.Personal, state: TableState, view: kibic.View | None) -> None:
    seat = fields["seat"]
    fields["chat"] = chat.heard_by(state.chat, state.room.member(fields["member"]))
    fields["last_score"] = state.last_score.seen_by(seat).to_dict() if state.last_score else None
    fields["recent"] = _last_round(view.history, state) if view else []
    if view and seat is not None and state.room.options.is_slow:
        places = missed_places(state, seat, len(fields["recent"]))
        fields["missed"] = _credited_at(places, view.history, state)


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
