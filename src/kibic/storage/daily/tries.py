"""One player's tries."""

from datetime import date, timedelta
from typing import NamedTuple

import orjson
from sqlalchemy import Connection, delete, exists, func, select

from kibic.storage.daily.schema import daily_tries
from kibic.storage.players.belonging import move_rows
from kibic.tables.daily.result import Result


class Try(NamedTuple):
    """`result` is None until it is finished, and `score` also if that was too late to be ranked."""

    table_id: str
    match_id: str
    result: Result | None
    score: int | None


def find_try(connection: Connection, player: str, day: str, game: str) -> Try | None:
    """Return the player's try at this day's deal, if they have begun it."""
    query = select(daily_tries).filter_by(player=player, day=day, game=game)
    row = connection.execute(query).first()
    if row is None:
        return None
    return Try(
        row.table_id, row.match_id, Result(**orjson.loads(row.result)) if row.result else None, row.score
    )


def day_before(connection: Connection, player: str, day: str) -> str | None:
    """Return the last day before this one on which the player began a try."""
    tries = daily_tries.c
    query = select(func.max(tries.day)).where(tries.player == player, tries.day < day)
    found: str | None = connection.scalar(query)
    return found


def streak(connection: Connection, player: str, today: date) -> int:
    """Count the days in a row, up to today or yesterday, whose deal of any game the player has finished."""
    tries = daily_tries.c
    query = select(tries.day).where(tries.player == player, tries.finished.is_not(None))
    days = set(connection.scalars(query))
    last = today if today.isoformat() in days else today - timedelta(1)
    count = 0
    while (last - timedelta(count)).isoformat() in days:
        count += 1
    return count


def merge_tries(connection: Connection, former: str, key: str) -> None:
    """Give `former`'s tries to `key`. Of two at one deal the first stays, which was played unseen."""
    tries, first = daily_tries.c, daily_tries.alias("first").c
    came_second = exists().where(
        first.player == former,
        first.day == tries.day,
        first.game == tries.game,
        first.started < tries.started,
    )
    connection.execute(delete(daily_tries).where(tries.player == key, came_second))
    move_rows(connection, tries.player, former, key)
