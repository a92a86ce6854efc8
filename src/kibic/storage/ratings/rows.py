"""Reading and locking the rows of ratings."""

from collections.abc import Collection, Iterable
from functools import cache

from sqlalchemy import Connection, Insert, bindparam, case, select, update

from kibic.ratings.model import MODEL, Rating
from kibic.storage.ratings.schema import ratings
from kibic.storage.upserts import upsert_in

#: A late hint can drop a match that is going badly, so each keeps its asker off the leaderboard for a while.
OWED_FOR_A_HINT = 5
MOST_OWED = 100

_READ = select(ratings).where(
    ratings.c.player.in_(bindparam("players", expanding=True)), ratings.c.game == bindparam("game")
)
_UPDATE = update(ratings).where(
    ratings.c.player == bindparam("whose"), ratings.c.game == bindparam("in_game")
)
_STORE = _UPDATE.values(matches=ratings.c.matches + bindparam("more"))
_TOTAL = ratings.c.owed + bindparam("more")
_ADD_OWED = _UPDATE.values(owed=case((_TOTAL < 0, 0), (_TOTAL > MOST_OWED, MOST_OWED), else_=_TOTAL))


def ratings_of(connection: Connection, players: Collection[str], game: str) -> dict[str, Rating]:
    """Return each player's rating, which is a newcomer's if they have none."""
    rows = connection.execute(_READ, {"players": list(players), "game": game})
    found = {row.player: Rating(row.mean, row.deviation) for row in rows}
    return {player: found.get(player, MODEL.newcomer) for player in players}


def lock_ratings(connection: Connection, keys: Iterable[tuple[str, str]]) -> None:
    """Make sure that each (player, game) has a row, and keep other nodes off it until the commit.

    Lock a transaction's rated seats first and then all its ratings in one call, so that none can deadlock.
    """
    statement = _lock(connection.dialect.name)
    newcomer = {**MODEL.newcomer._asdict(), "matches": 0, "provisional": True, "listed": False, "owed": 0}
    for player, game in sorted(set(keys)):
        connection.execute(statement, {"player": player, "game": game, **newcomer})


@cache
def _lock(dialect: str) -> Insert:
    return upsert_in(dialect, ratings).on_conflict_do_update(
        index_elements=["player", "game"], set_={"matches": ratings.c.matches}
    )


def store_rating(connection: Connection, player: str, game: str, rating: Rating, more_matches: int) -> None:
    """Replace a rating whose row is locked."""
    values = {**rating._asdict(), "provisional": rating.is_provisional, "more": more_matches}
    connection.execute(_STORE, {"whose": player, "in_game": game, **values})


def add_owed(connection: Connection, player: str, game: str, matches: int) -> None:
    """Change how many rated matches keep a player, whose row is locked, from the leaderboard."""
    connection.execute(_ADD_OWED, {"whose": player, "in_game": game, "more": matches})
