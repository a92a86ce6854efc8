"""Making a table, changing its settings and dealing its matches. Each function returns the new room."""

import secrets
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import Any

import kibic
from kibic.core.kind import PRESET
from kibic.tables.keys import Caller, new_code, new_id
from kibic.tables.refusal import TableRefusal, bad_rules
from kibic.tables.room import Match, Member, Options, Room, Seat


def open_room(
    game: str, players: int, rules: dict[str, Any], options: Options, host: Member, rules_name: str = ""
) -> Room:
    """Return a waiting room with `host` in seat 0. Rules that are not given take their defaults."""
    _check_players(game, players)
    seats = (Seat(0, host.id), *(Seat(chair) for chair in range(1, players)))
    rules = full_rules(game, rules, players)
    return Room(new_code(), game, rules, options, seats, (host,), host.id, rules_name=rules_name)


def room_from_position(
    position: dict[str, Any], seat: int, options: Options, host: Member, now: float
) -> Room:
    """A match already under way, with the host in `seat` and bots in the others."""
    game = kibic.from_position(position)
    seats = tuple(Seat(chair, host.id if chair == seat else None) for chair in range(game.players))
    room = Room(new_code(), game.name, dict(game.rules), options, seats, (host,), host.id)
    return deal(room, now, start=game.position())


def deal(room: Room, now: float, seed: int | None = None, start: dict[str, Any] | None = None) -> Room:
    """Begin a match at the time `now`, with bots in the empty seats.

    The seed is secret and random unless one is given. `start` is a position to play from.
    """
    seats = tuple(replace(seat, level=room.options.level) if seat.is_empty else seat for seat in room.seats)
    match = Match(
        new_id(), str(secrets.randbits(256) if seed is None else seed), start, now, seed is not None
    )
    members = tuple(replace(member, ready=False) for member in room.members)
    return replace(room, seats=seats, members=members, status="playing", match=match, deals_at=None)


def start(room: Room, caller: Caller, now: float) -> Room:
    """As the host, begin the first match."""
    room.require_host(caller)
    require_waiting(room)
    return deal(room, now)


def rematch(room: Room, caller: Caller, now: float) -> Room:
    """As a player or the host, begin another match once this one is over. Every seat moves up one."""
    room.require_seat_or_host(caller)
    if room.status == "playing" and room.matches_played:
        return room  # Several people tap "Rematch" at about the same time.
    if room.status != "over":
        raise TableRefusal("not_over", "The game is not over yet.")
    return deal(moved_up(room), now)


def moved_up(room: Room) -> Room:
    """Move everyone up one seat. Seat 0 always starts, so this passes the start round."""
    return _in_order(room, [*range(1, len(room.seats)), 0])


def ready(room: Room, caller: Caller, is_ready: bool, online: Set[str], now: float) -> Room:
    """As a player, ask for another match or take that back. It begins once nobody is `unready`."""
    room.require_seat(caller)
    if room.status != "over":
        return rematch(room, caller, now)
    room = room.with_member(replace(room.require_member(caller), ready=is_ready))
    return rematch(room, caller, now) if is_ready and not unready(room, online) else room


def unready(room: Room, online: Set[str]) -> list[int]:
    """Return the seats of the people who are present and have not asked for another match."""
    people = {m.id for m in room.members if m.id in online and not m.program and not m.ready}
    return [number for number, seat in enumerate(room.seats) if seat.member in people and not seat.covered]


def reorder(room: Room, caller: Caller, order: Sequence[int] | None) -> Room:
    """As the host, before the start, put the seats in this order, or with None in a random one."""
    room.require_host(caller)
    require_waiting(room)
    numbers = range(len(room.seats))
    if order is None:
        order = secrets.SystemRandom().sample(numbers, len(numbers))
    if sorted(order) != list(numbers):
        raise TableRefusal("bad_order", "The new order must name every seat once.")
    return _in_order(room, order)


def change_settings(room: Room, caller: Caller, changes: dict[str, Any]) -> Room:
    """As the host, change `players`, `rules`, `rules_name`, `locked` or any field of `Options`.

    Players, rules and level can change only before the start. Rules are laid over the table's, unless
    they name a preset. Changed rules lose their name unless it is given again.
    """
    room.require_host(caller)
    if changes.keys() & {"players", "rules", "level"}:
        require_waiting(room)
    if "clock" in changes:
        _require_no_shorter(room, changes["clock"])
    if "players" in changes:
        room = _resize(room, changes["players"])
    given = changes.get("rules", {})
    rules = full_rules(room.game, given if PRESET in given else room.rules | given, len(room.seats))
    rules_name = changes.get("rules_name", room.rules_name if rules == room.rules else "")
    room = replace(room, rules=rules, rules_name=rules_name, locked=changes.get("locked", room.locked))
    options = {name: changes[name] for name in changes.keys() - {"players", "rules", "rules_name", "locked"}}
    return replace(room, options=replace(room.options, **options))


def require_waiting(room: Room) -> None:
    """Refuse with `started` once cards have been dealt."""
    if room.status != "waiting":
        raise TableRefusal("started", "The game has already started.")


def _require_no_shorter(room: Room, clock: int | None) -> None:
    """Those who are away count on the time that they were given. With no clock they could be covered."""
    is_promised = room.options.is_slow and room.status == "playing"
    has_others = any(member.id != room.host for member in room.seated())
    if is_promised and has_others and (clock or 0) < (room.options.clock or 0):
        raise TableRefusal("slow_clock", "During a slow game, the time for a turn can only be made longer.")


def _in_order(room: Room, order: Sequence[int]) -> Room:
    members = tuple(
        member if member.wants_seat is None else replace(member, wants_seat=order.index(member.wants_seat))
        for member in room.members
    )
    return replace(room, seats=tuple(room.seats[number] for number in order), members=members)


def _resize(room: Room, players: int) -> Room:
    _check_players(room.game, players)
    if len(room.seated()) > players:
        raise TableRefusal("too_few_seats", "More people are seated than that. Remove someone first.")
    # Empty seats go first, then bots, each from the far end.
    by_claim = sorted(room.seats, key=lambda seat: (seat.member is None, seat.is_empty))
    kept = [seat for seat in room.seats if seat in by_claim[:players]]
    seats = tuple(replace(kept[n], chair=n) if n < len(kept) else Seat(n) for n in range(players))
    chairs: dict[int | None, int] = {seat.chair: number for number, seat in enumerate(kept)}
    members = tuple(replace(m, wants_seat=None, lost_chair=chairs.get(m.lost_chair)) for m in room.members)
    return replace(room, seats=seats, members=members)


def _check_players(game: str, players: int) -> None:
    kind = kibic.GAMES[game]
    if not kind.min_players <= players <= kind.max_players:
        raise TableRefusal(
            "bad_players",
            "The number of players must be from {low} to {high}.",
            low=kind.min_players,
            high=kind.max_players,
        )


def full_rules(game: str, rules: dict[str, Any], players: int) -> dict[str, Any]:
    """Return the rules with their defaults filled in, or refuse with `bad_rules`."""
    try:
        return dict(kibic.GAMES[game].check_rules(rules, players))
    except ValueError as error:
        raise bad_rules(error) from None
