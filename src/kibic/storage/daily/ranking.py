"""A day's results side by side. A banned player is in none of this."""

from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, delete, exists, func, select

from kibic.storage.daily.schema import daily_names, daily_tries
from kibic.storage.players.profiles import Player, players_with_keys
from kibic.storage.safety.bans import banned
from kibic.storage.safety.blocks import kept_apart_from
from kibic.storage.safety.schema import bans
from kibic.storage.upserts import upsert
from kibic.tables.daily.result import Result

_tries = daily_tries.c


class Ranked(NamedTuple):
    """A result, and its `player` if the reader may know who that is. Equal scores share a `place`."""

    place: int
    result: Result
    player: Player | None
    mine: bool


def count_ranked(connection: Connection, day: str, game: str, above: int | None = None) -> int:
    """Count the ranked results, or only those with a score `above` this one."""
    scored = _tries.score.is_not(None) if above is None else _tries.score > above
    everyone = select(func.count()).select_from(daily_tries).where(*_of(day, game), scored)
    # Bans are few, so taking them off is far cheaper than looking up every player.
    ban = bans.alias("ban").c
    barred = everyone.where(_tries.player.in_(select(ban.player).where(banned(connection, ban.player))))
    return connection.execute(everyone).scalar_one() - connection.execute(barred).scalar_one()


def best_results(connection: Connection, day: str, game: str, reader: str, limit: int) -> list[Ranked]:
    """Return the best results. Others are named only if they allow it and no block is between the two."""
    query = (
        select(_tries.player, _tries.score, _tries.result, _named(_tries.player).label("named"))
        .where(*_of(day, game), _tries.score.is_not(None), ~banned(connection, _tries.player))
        .order_by(_tries.score.desc(), _tries.finished.desc())
        .limit(limit)
    )
    rows = connection.execute(query).all()
    named = {row.player for row in rows if row.named} - kept_apart_from(connection, reader)
    players, scores = players_with_keys(connection, named), [row.score for row in rows]
    return [
        Ranked(scores.index(score) + 1, Result(**orjson.loads(result)), players.get(key), key == reader)
        for key, score, result, _ in rows
    ]


def shows_name(connection: Connection, player: str) -> bool:
    """Whether the player lets others see their name beside their results."""
    return bool(connection.scalar(select(_named(player))))


def show_name(connection: Connection, player: str, shown: bool) -> None:
    """Let others see the player's name beside all their results, or stop that."""
    if shown:
        connection.execute(upsert(connection, daily_names).on_conflict_do_nothing(), {"player": player})
    else:
        connection.execute(delete(daily_names).where(daily_names.c.player == player))


def _named(player: ColumnElement[str] | str) -> ColumnElement[bool]:
    return exists().where(daily_names.c.player == player)


def _of(day: str, game: str) -> list[ColumnElement[bool]]:
    return [_tries.day == day, _tries.game == game]
