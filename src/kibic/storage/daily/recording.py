"""Writing a try and its result, in the transaction of the log entry that causes each."""

import orjson
from sqlalchemy import Connection, insert, update

from kibic.live.store import Write
from kibic.storage.daily.deals import is_sealed
from kibic.storage.daily.schema import daily_tries
from kibic.tables.daily.deal import Deal
from kibic.tables.daily.result import GAVE_UP, result_of
from kibic.tables.room import Room


def record_try(connection: Connection, write: Write, room: Room) -> None:
    """Keep that a try begins or ends with this entry. A player's second try breaks a unique key."""
    day, match, at = room.daily, room.match, write.entry.at
    assert day is not None
    assert match is not None
    if write.entry.sequence == 0:
        row = {"player": room.members[0].browser, "day": day, "game": room.game, "started": at}
        connection.execute(insert(daily_tries), row | {"table_id": write.table, "match_id": match.id})
        return
    if write.departures:
        result = GAVE_UP
    elif write.outcome is not None:
        result = result_of(Deal(room.game, int(match.seed)), write.outcome.moves)
    else:
        return
    # Once the cards are open, the player could have looked them up.
    score = result.score if is_sealed(connection, day, room.game) else None
    unfinished = update(daily_tries).where(
        daily_tries.c.match_id == match.id, daily_tries.c.finished.is_(None)
    )
    connection.execute(unfinished.values(finished=at, result=orjson.dumps(result).decode(), score=score))
