"""One browser's past games: listing them, counting them and forgetting them."""

from collections.abc import Sequence
from typing import Any

import orjson
from sqlalchemy import (
    ColumnElement,
    CompoundSelect,
    Connection,
    case,
    delete,
    exists,
    func,
    null,
    select,
    union_all,
    update,
)

from kibic.records import read_record
from kibic.storage.archive.matches import (
    drop_uploads,
    former_players_of,
    players_of,
    summary_of,
    upload_cutoff,
)
from kibic.storage.archive.recording import OPPONENTS
from kibic.storage.archive.schema import reviews, uploads
from kibic.storage.schema import former_players, match_seats, matches, tables

CHUNK = 500
_RANKS = {opponent: rank for rank, opponent in enumerate(OPPONENTS)}
_MY_MATCHES = matches.join(match_seats, match_seats.c.match_id == matches.c.id)


def past_games(connection: Connection, browser: str, skip: int, limit: int) -> list[dict[str, Any]]:
    """Return one page of the browser's finished games with their players, the latest first."""
    mine = _games_of(browser).subquery()
    query = select(mine).where(_has_ended(mine.c.id)).order_by(mine.c.finished.desc(), mine.c.id)
    games = connection.execute(query.offset(skip).limit(limit)).mappings().all()
    ids = [game["id"] for game in games]
    players, former = players_of(connection, ids), former_players_of(connection, ids)
    return [
        {
            **game,
            "seats": [player._asdict() for player in players[game["id"]]],
            "former": [one._asdict() | {"mine": one.browser == browser} for one in former[game["id"]]],
        }
        for game in games
    ]


def games_left(connection: Connection, browser: str, limit: int) -> list[dict[str, Any]]:
    """Return the latest matches that the browser left and that have not ended, so cannot be replayed."""
    mine = _games_of(browser).subquery()
    query = select(mine).where(~_has_ended(mine.c.id)).order_by(mine.c.finished.desc(), mine.c.id)
    return [dict(row) for row in connection.execute(query.limit(limit)).mappings()]


def uploads_of(connection: Connection, browser: str) -> list[dict[str, Any]]:
    """Return the browser's uploads that have not expired, the latest first."""
    unsummarised = case((uploads.c.summary.is_(None), uploads.c.record))
    query = (
        select(uploads.c.id, uploads.c.game, uploads.c.players, uploads.c.uploaded, uploads.c.summary)
        .add_columns(unsummarised.label("file"))
        .where(uploads.c.browser == browser, uploads.c.uploaded >= upload_cutoff(connection))
        .order_by(uploads.c.uploaded.desc())
    )
    return [
        {
            **row._asdict(),
            **(orjson.loads(row.summary) if row.summary else summary_of(read_record(bytes(row.file)))),
        }
        for row in connection.execute(query)
    ]


def statistics(connection: Connection, browser: str) -> list[dict[str, Any]]:
    """Count games played and won, by game and opponent.

    The opponent is the strongest bot, or "people" if any played. Games from a position do not count,
    nor do those in which the seat was taken from the player. `weakened` counts the games in which a
    weaker level moved for a bot.
    """
    mine = _games_of(browser).subquery()
    other, former = match_seats.alias("other"), former_players.alias("former")
    people = _RANKS["people"]
    rank = case((other.c.kind == "bot", case(_RANKS, value=other.c.level, else_=0)), else_=people)
    strongest = select(func.max(rank)).where(other.c.match_id == mine.c.id, other.c.seat != mine.c.seat)
    person_left = exists().where(
        former.c.match_id == mine.c.id, former.c.seat != mine.c.seat, former.c.kind != "bot"
    )
    opponent = case(
        (person_left, people),
        (mine.c.against.is_(None), strongest.scalar_subquery()),
        else_=case(_RANKS, value=mine.c.against, else_=0),
    )
    yielded = exists().where(matches.c.id == mine.c.id, matches.c.played_for.contains('"fallback"'))
    games = (
        select(mine.c.game, opponent.label("rank"), mine.c.won, yielded.label("weakened"))
        .where(~mine.c.practice, mine.c.left.is_(None) | mine.c.place.is_not(None))
        .subquery()
    )
    groups = games.c.game, games.c.rank
    counts = func.count(), func.count().filter(games.c.won), func.count().filter(games.c.weakened)
    query = select(*groups, *counts).group_by(*groups).order_by(*groups)
    return [
        {"game": game, "against": OPPONENTS[rank], "played": played, "won": won, "weakened": weakened}
        for game, rank, played, won, weakened in connection.execute(query)
    ]


def tables_played_at(connection: Connection, browser: str, match_id: str | None) -> dict[str, str]:
    """The table of each of the browser's matches, or of one."""
    mine = _games_of(browser).subquery()
    query = select(mine.c.id, mine.c.table_id).where(*([mine.c.id == match_id] if match_id else []))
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
    shared: set[str] = set()
    for holders in (match_seats, former_players):
        among = holders.c.match_id.in_(match_ids)
        connection.execute(
            update(holders).where(among, holders.c.browser == browser).values(browser=None, name=None)
        )
        shared.update(
            connection.scalars(select(holders.c.match_id).where(among, holders.c.browser.is_not(None)))
        )
    # Those who are still playing will want to know that the seat changed hands.
    running = select(former_players.c.match_id).where(
        former_players.c.match_id.in_(match_ids),
        ~_has_ended(former_players.c.match_id),
        exists().where(tables.c.id == former_players.c.table_id),
    )
    unwanted = set(match_ids) - shared - set(connection.scalars(running))
    for column in (matches.c.id, match_seats.c.match_id, former_players.c.match_id, reviews.c.match_id):
        connection.execute(delete(column.table).where(column.in_(unwanted)))


def _games_of(browser: str) -> CompoundSelect[Any]:
    """One row for each match in which the browser had a seat: the last seat that it held."""
    gone, later = former_players.c, former_players.alias("later").c
    stayed = select(
        matches.c.id,
        matches.c.table_id,
        matches.c.game,
        matches.c.players,
        matches.c.finished,
        matches.c.start.is_not(None).label("practice"),
        match_seats.c.seat,
        match_seats.c.won,
        match_seats.c.place,
        null().label("left"),
        null().label("against"),
    ).select_from(_MY_MATCHES)
    left = select(
        gone.match_id,
        gone.table_id,
        gone.game,
        gone.players,
        gone.at,
        gone.practice,
        gone.seat,
        func.coalesce(gone.place, 0) == 1,
        gone.place,
        gone.reason,
        gone.against,
    ).where(
        gone.browser == browser,
        ~exists().where(match_seats.c.match_id == gone.match_id, match_seats.c.browser == browser),
        ~exists().where(
            later.match_id == gone.match_id, later.browser == browser, later.sequence > gone.sequence
        ),
    )
    # Two who played each other may since have become one player.
    twin = match_seats.alias("twin").c
    earlier = twin.match_id == match_seats.c.match_id, twin.browser == browser, twin.seat < match_seats.c.seat
    return union_all(stayed.where(match_seats.c.browser == browser, ~exists().where(*earlier)), left)


def _has_ended(match_id: ColumnElement[str]) -> ColumnElement[bool]:
    return exists().where(matches.c.id == match_id)
