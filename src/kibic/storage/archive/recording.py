"""Writing the archive, in the transaction of the log entry that causes it."""

from typing import Any

import orjson
from sqlalchemy import Connection, insert

from kibic import BOT_LEVELS
from kibic.live.store import Outcome, Write
from kibic.storage.schema import former_players, match_seats, matches
from kibic.tables.room import Member, Room, Seat

#: Whom a game can count as played against, the weakest first.
OPPONENTS = (*BOT_LEVELS, "people")

_ADD_MATCH = insert(matches)
_ADD_SEATS = insert(match_seats)


def record_match(connection: Connection, write: Write, room: Room, outcome: Outcome) -> None:
    """Keep a match that has ended, with those who hold its seats."""
    match = room.match
    assert match is not None
    connection.execute(
        _ADD_MATCH,
        {
            "id": match.id,
            "table_id": write.table,
            "game": room.game,
            "players": len(room.seats),
            "rules": orjson.dumps(room.rules).decode(),
            "seed": match.seed,
            "start": orjson.dumps(match.start).decode() if match.start else None,
            "moves": "\n".join(outcome.moves),
            "started": match.started,
            "finished": write.entry.at,
            "day": room.daily,
            "played_for": orjson.dumps(
                {str(index): [one.reason, one.level] for index, one in outcome.substitutes.items()}
            ).decode(),
        },
    )
    standings = {standing.seat: standing for standing in outcome.standings}
    rows = [
        {
            "match_id": match.id,
            **_holder(number, seat, room.member(seat.member)),
            "won": number in outcome.winners,
            "place": standings[number].place if standings else None,
            "points": standings[number].points if standings else None,
        }
        for number, seat in enumerate(room.seats)
    ]
    connection.execute(_ADD_SEATS, rows)


def record_departures(connection: Connection, write: Write, room: Room) -> None:
    """Keep who stopped holding a seat with this entry."""
    assert room.match is not None
    rows = [
        {
            "match_id": room.match.id,
            "sequence": write.entry.sequence,
            **_holder(gone.number, gone.seat, gone.member),
            "until": gone.until,
            "reason": gone.reason,
            "place": gone.place,
            "at": write.entry.at,
            "table_id": write.table,
            "game": room.game,
            "players": len(room.seats),
            "practice": room.match.start is not None,
            "against": _strongest_opponent(room, gone.number),
        }
        for gone in write.departures
    ]
    connection.execute(insert(former_players), rows)


def _holder(number: int, seat: Seat, member: Member | None) -> dict[str, Any]:
    return {
        "seat": number,
        "chair": seat.chair,
        "kind": "bot" if member is None else "program" if member.program else "person",
        "name": member.name if member else None,
        "level": seat.level,
        "browser": member.browser if member else None,
    }


def _strongest_opponent(room: Room, own: int) -> str:
    present = {seat.level or "people" for number, seat in enumerate(room.seats) if number != own}
    return next((opponent for opponent in reversed(OPPONENTS) if opponent in present), OPPONENTS[0])
