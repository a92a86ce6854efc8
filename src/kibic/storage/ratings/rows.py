"""Reading and locking the rows of ratings."""

from collections.abc import Collection, Iterable

from sqlalchemy import Connection, case, select, update

from kibic.ratings.model import MODEL, Rating
from kibic.storage.ratings.schema import ratings
from kibic.storage.upserts import upsert

#: A late hint can drop a match that is going badly, so each keeps its asker off the leaderboard for a while.
OWED_FOR_A_HINT = 5
MOST_OWED = 100


def ratings_of(connection: Connection, players: Collection[str], game: str) -> dict[str, Rating]:
    """Return each player's rating, which is a newcomer's if they have none."""
    query = select(ratings).where(ratings.c.player.in_(players), ratings.c.game == game)
    found = {row.player: Rating(row.mean, row.deviation) for row in connection.execute(query)}
    return {player: found.get(player, MODEL.newcomer) for player in players}


def lock_ratings(connection: Connection, keys: Iterable[tuple[str, str]]) -> None:
    """Make sure that each (player, game) has a row, and keep other nodes off it until the commit.

    Lock a transaction's rated seats first and then all its ratings in one call, so that none can deadlock.
    """
    statement = upsert(connection, ratings).on_conflict_do_update(
        index_elements=["player", "game"], set_={"matches": ratings.c.matches}
    )
    newcomer = {**MODEL.newcomer._asdict(), "matches": 0, "provisional": True, "listed": False, "owed": 0}
    for player, game in sorted(set(keys)):
        connection.execute(statement, {"player": player, "game": game, **newcomer})


def store_rating(connection: Connection, player: str, game: str, rating: Rating, more_matches: int) -> None:
    """Replace a rating whose row is locked."""
    connection.execute(
        update(ratings)
        .where(ratings.c.player == player, ratings.c.game == game)
        .values(
            **rating._asdict(), provisional=rating.is_provisional, matches=ratings.c.matches + more_matches
        )
    )


def add_owed(connection: Connection, player: str, game: str, matches: int) -> None:
    """Change how many rated matches keep a player, whose row is locked, from the leaderboard."""
    total = ratings.c.owed + matches
    owed = case((total < 0, 0), (total > MOST_OWED, MOST_OWED), else_=total)
    connection.execute(
        update(ratings).where(ratings.c.player == player, ratings.c.game == game).values(owed=owed)
    )
