"""Writing ratings, in the transaction of the log entry that causes it."""

from collections.abc import Sequence

from sqlalchemy import Connection, func, insert, select

from kibic.live.store import Write
from kibic.ratings.measured import bot_ratings, preset_of, skill_weight
from kibic.ratings.model import MODEL, Rating
from kibic.storage.ratings.match import RatedMatch, lock_matches
from kibic.storage.ratings.rows import ratings_of
from kibic.storage.ratings.schema import rated_seats
from kibic.tables.rating import has_moved, played_by_bots, why_unrated
from kibic.tables.results import Departure
from kibic.tables.room import Room, Seat
from kibic.tables.state import TableState

#: A player's unfinished rated matches of one game against bots. Else every bad one could be put aside.
MOST_OPEN = 3

_ADD_SEATS = insert(rated_seats)


def record_ratings(connection: Connection, writes: Sequence[Write]) -> None:
    """Enter the seats of the matches that these writes begin, and rate what they decide."""
    decisive = [(w, w.before, w.before.room.match.id) for w in writes if w.before and w.before.room.match]
    if decisive:
        matches = lock_matches(connection, {match_id for _, _, match_id in decisive})
        for write, before, match_id in decisive:
            if match_id in matches:
                _apply(connection, matches[match_id], write, before)
        for match in matches.values():
            match.save()
    for write in writes:
        if write.entry.kind == "match" and write.room is not None and why_unrated(write.room) is None:
            _enter(connection, write, write.room)


def has_too_many_open(connection: Connection, player: str, game: str) -> bool:
    """Whether another match of this player's against bots alone would be unrated."""
    columns = rated_seats.c
    own = columns.player == player, columns.game == game, columns.open, columns.alone
    return (connection.scalar(select(func.count()).where(*own)) or 0) >= MOST_OPEN


def _enter(connection: Connection, write: Write, room: Room) -> None:
    players = [_player_in(room, seat) for seat in room.seats]
    if not any(players):
        return
    preset = preset_of(room.game, room.rules)
    assert room.match is not None
    assert preset is not None
    alone = len(room.seated()) == 1
    rows = []
    for number, (seat, player) in enumerate(zip(room.seats, players, strict=True)):
        # Merging two players can leave both their seats to one.
        player = None if player in players[:number] else player
        is_barred = player is not None and alone and has_too_many_open(connection, player, room.game)
        rows.append(
            {
                "match_id": room.match.id,
                "seat": number,
                "table_id": write.table,
                "game": room.game,
                "weight": skill_weight(room.game, preset, len(room.seats)),
                "alone": alone,
                "player": player,
                "member": seat.member,
                **_strength(connection, room, seat)._asdict(),
                "open": player is not None and not is_barred,
                "reason": "too_many_open" if is_barred else None,
                "at": write.entry.at,
            }
        )
    is_open = any(row["open"] for row in rows)
    connection.execute(_ADD_SEATS, [row for row in rows if is_open or row["player"]])


def _apply(connection: Connection, match: RatedMatch, write: Write, before: TableState) -> None:
    at = write.entry.at
    if before.halted:
        match.void_all("damaged", at)
    if write.entry.kind == "hint":
        number = int(write.entry.data)
        match.hint(number, not has_moved(before, number), at)
    for departure in write.departures:
        assert write.room is not None
        _depart(connection, match, departure, before.room, write.room, at)
    if write.outcome is None:
        return
    if write.outcome.standings:
        for number in played_by_bots(before):
            match.forbid_gain(number, "away")
        match.finish({standing.seat: standing.place for standing in write.outcome.standings}, at)
    else:
        # Given up by someone who had only borrowed the seat.
        for seat in match.seats:
            if seat.open:
                match.leave(seat.seat, "left", at)


def _depart(
    connection: Connection, match: RatedMatch, gone: Departure, old: Room, new: Room, at: float
) -> None:
    seat = match.seats[gone.number]
    if seat.member is not None and seat.member == gone.seat.member:
        if gone.reason in ("left", "gave_up"):
            match.leave(gone.number, "left", at)
        elif gone.reason == "replaced" or gone.seat.covered:
            match.forbid_gain(gone.number, "away")
        else:
            match.void(gone.number, "removed", at)
            seat.member = None
            if (host := old.seat_of(old.member(old.host))) is not None:
                match.forbid_gain(host, "removed_another")
    if seat.member is None:
        seat.mean, seat.deviation = _strength(connection, new, new.seats[gone.number])


def _player_in(room: Room, seat: Seat) -> str | None:
    member = room.member(seat.member)
    return None if member is None or member.program else member.browser


def _strength(connection: Connection, room: Room, seat: Seat) -> Rating:
    if seat.level is not None:
        return Rating(bot_ratings(room.game)[seat.level])
    player = _player_in(room, seat)
    return ratings_of(connection, [player], room.game)[player] if player else MODEL.newcomer
