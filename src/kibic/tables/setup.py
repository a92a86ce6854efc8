"""Making a table, changing its settings and dealing its matches. Each function returns the new room."""

import secrets
from dataclasses import replace
from typing import Any

import kibic
from kibic.core.kind import PRESET
from kibic.tables.keys import Caller, new_code, new_id
from kibic.tables.refusal import TableRefusal
from kibic.tables.room import Match, Member, Options, Room, Seat


def open_room(
    game: str, players: int, rules: dict[str, Any], options: Options, host: Member, rules_name: str = ""
) -> Room:
    """Return a waiting room with `host` in seat 0. Rules that are not given take their defaults."""
    _check_players(game, players)
    seats = (Seat(0, host.id), *(Seat(chair) for chair in range(1, players)))
    rules = _full_rules(game, rules, players)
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
    match = Match(new_id(), str(secrets.randbits(256) if seed is None else seed), start, now)
    return replace(room, seats=seats, status="playing", match=match)


def start(room: Room, caller: Caller, now: float) -> Room:
    """As the host, begin the first match."""
    room.require_host(caller)
    require_waiting(room)
    return deal(room, now)


def rematch(room: Room, caller: Caller, now: float) -> Room:
    """As any player, begin another match once this one is over. Every seat moves up one."""
    room.require_seat(caller)
    if room.status == "playing" and room.matches_played:
        return room  # Several people tap "Rematch" at about the same time.
    if room.status != "over":
        raise TableRefusal("not_over", "The game is not over yet.")
    # Seat 0 always starts, so the start passes round by everyone moving up one.
    members = tuple(
        member
        if member.wants_seat is None
        else replace(member, wants_seat=(member.wants_seat - 1) % len(room.seats))
        for member in room.members
    )
    return deal(replace(room, seats=(*room.seats[1:], room.seats[0]), members=members), now)


def change_settings(room: Room, caller: Caller, changes: dict[str, Any]) -> Room:
    """As the host, change `players`, `rules`, `rules_name` or any field of `Options`.

    Players, rules and level can change only before the start. Rules are laid over the table's, unless
    they name a preset. Changed rules lose their name unless it is given again.
    """
    room.require_host(caller)
    if changes.keys() & {"players", "rules", "level"}:
        require_waiting(room)
    if "players" in changes:
        room = _resize(room, changes["players"])
    given = changes.get("rules", {})
    rules = _full_rules(room.game, given if PRESET in given else room.rules | given, len(room.seats))
    rules_name = changes.get("rules_name", room.rules_name if rules == room.rules else "")
    room = replace(room, rules=rules, rules_name=rules_name)
    options = {name: changes[name] for name in changes.keys() - {"players", "rules", "rules_name"}}
    return replace(room, options=replace(room.options, **options))


def require_waiting(room: Room) -> None:
    """Refuse with `started` once cards have been dealt."""
    if room.status != "waiting":
        raise TableRefusal("started", "The game has already started.")


def _resize(room: Room, players: int) -> Room:
    _check_players(room.game, players)
    if len(room.seated()) > players:
        raise TableRefusal("too_few_seats", "More people are seated than that. Remove someone first.")
    # Empty seats go first, then bots, each from the far end.
    by_claim = sorted(room.seats, key=lambda seat: (seat.member is None, seat.is_empty))
    kept = [seat for seat in room.seats if seat in by_claim[:players]]
    seats = tuple(replace(kept[n], chair=n) if n < len(kept) else Seat(n) for n in range(players))
    members = tuple(replace(member, wants_seat=None) for member in room.members)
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


def _full_rules(game: str, rules: dict[str, Any], players: int) -> dict[str, Any]:
    try:
        return dict(kibic.GAMES[game].check_rules(rules, players))
    except ValueError as error:
        raise TableRefusal(
            "bad_rules", "These house rules cannot be used: {cause}", cause=str(error)
        ) from None
