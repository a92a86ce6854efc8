"""One browser's past games: listing them, counting them and forgetting them."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, case, delete, func, select, update

from kibic import BOT_LEVELS
from kibic.storage.archive.matches import drop_uploads, players_of, upload_cutoff
from kibic.storage.archive.schema import reviews, uploads
from kibic.storage.schema import match_seats, matches

CHUNK = 500
_OPPONENTS = (*BOT_LEVELS, "people")
_MY_MATCHES = matches.join(match_seats, match_seats.c.match_id == matches.c.id)


def past_games(connection: Connection, browser: str, skip: int, limit: int) -> list[dict[str, Any]]:
    """Return one page of the browser's finished games with their players, the latest first."""
    columns = (matches.c.id, matches.c.game, matches.c.finished, match_seats.c.seat, match_seats.c.won)
    query = (
        select(*columns, matches.c.start.is_not(None).label("practice"))
        .select_from(_MY_MATCHES)
        .where(match_seats.c.browser == browser)
        .order_by(matches.c.finished.desc(), matches.c.id)
    )
    games = connection.execute(query.offset(skip).limit(limit)).mappings().all()
    players = players_of(connection, [game["id"] for game in games])
    return [{**game, "seats": [player._asdict() for player in players[game["id"]]]} for game in games]


def uploads_of(connection: Connection, browser: str) -> list[dict[str, Any]]:
    """Return the browser's uploads that have not expired, the latest first."""
    query = (
        select(uploads.c.id, uploads.c.game, uploads.c.players, uploads.c.uploaded)
        .where(uploads.c.browser == browser, uploads.c.uploaded >= upload_cutoff(connection))
        .order_by(uploads.c.uploaded.desc())
    )
    return [dict(row) for row in connection.execute(query).mappings()]


def statistics(connection: Connection, browser: str) -> list[dict[str, Any]]:
    """Count games played and won, by game and opponent.

    The opponent is the strongest bot, or "people" if any played. Games from a position do not count.
    """
    other = match_seats.alias("other")
    ranks = {level: rank for rank, level in enumerate(BOT_LEVELS)}
    rank = case((other.c.kind == "bot", case(ranks, value=other.c.level, else_=0)), else_=len(BOT_LEVELS))
    strongest = select(func.max(rank)).where(
        other.c.match_id == matches.c.id, other.c.seat != match_seats.c.seat
    )
    games = (
        select(matches.c.game, strongest.scalar_subquery().label("rank"), match_seats.c.won)
        .select_from(_MY_MATCHES)
        .where(match_seats.c.browser == browser, matches.c.start.is_(None))
        .subquery()
    )
    groups = games.c.game, games.c.rank
    query = (
        select(*groups, func.count(), func.count().filter(games.c.won)).group_by(*groups).order_by(*groups)
    )
    return [
        {"game": game, "against": _OPPONENTS[rank], "played": played, "won": won}
        for game, rank, played, won in connection.execute(query)
    ]


def tables_played_at(connection: Connection, browser: str, match_id: str | None) -> dict[str, str]:
    """The table of each of the browser's matches, or of one."""
    query = select(matches.c.id, matches.c.table_id).select_from(_MY_MATCHES).where(*_mine(browser, match_id))
    return {row.id: row.table_id for row in connection.execute(query)}


def forget(connection: Connection, browser: str, match_id: str | None) -> int:
    """Take a browser and its name out of one game or all, and delete those that are nobody else's."""
    own_uploads = select(uploads.c.id).where(uploads.c.browser == browser)
    dropped = list(
        connection.scalars(own_uploads.where(uploads.c.id == match_id) if match_id else own_uploads)
    )
    drop_uploads(connection, dropped)
    left = sorted(tables_played_at(connection, browser, match_id))
    for first in range(0, len(left), CHUNK):
        _leave(connection, browser, left[first : first + CHUNK])
    return len(dropped) + len(left)


def _leave(connection: Connection, browser: str, match_ids: Sequence[str]) -> None:
    # Locked, so that of two players who leave a match at once, the second sees that it is the last.
    connection.execute(
        select(matches.c.id).where(matches.c.id.in_(match_ids)).order_by(matches.c.id).with_for_update()
    )
    among = match_seats.c.match_id.in_(match_ids)
    connection.execute(
        update(match_seats).where(among, match_seats.c.browser == browser).values(browser=None, name=None)
    )
    shared = set(
        connection.scalars(select(match_seats.c.match_id).where(among, match_seats.c.browser.is_not(None)))
    )
    for column in (matches.c.id, match_seats.c.match_id, reviews.c.match_id):
        connection.execute(delete(column.table).where(column.in_(set(match_ids) - shared)))


def _mine(browser: str, match_id: str | None) -> list[ColumnElement[bool]]:
    return [match_seats.c.browser == browser, *([matches.c.id == match_id] if match_id else [])]
