"""What becomes of ratings when two players turn out to be one, and when a player is deleted."""

from sqlalchemy import Connection, delete, exists, select, update

from kibic.games.catalogue import GAMES
from kibic.ratings.model import MODEL
from kibic.storage.ratings.leaderboard import is_listed, set_listed
from kibic.storage.ratings.match import read_seats
from kibic.storage.ratings.progress import earned_ratings
from kibic.storage.ratings.rows import add_owed, lock_ratings, store_rating
from kibic.storage.ratings.schema import rated_seats, ratings


def merge_seats(connection: Connection, former: str, key: str) -> None:
    """Give `former`'s matches to `key`. In a match that both were in, the seat of `key` is the one kept."""
    seats, twin = rated_seats.c, rated_seats.alias("twin").c
    read_seats(connection, _open_matches(connection, former, key), lock=True)
    met = exists().where(twin.match_id == seats.match_id, twin.player == key)
    connection.execute(update(rated_seats).where(seats.player == former, ~met).values(player=key))
    delete_seats(connection, former)


def merge_ratings(connection: Connection, former: str, key: str) -> None:
    """Combine the two players' ratings. They are on the leaderboard if either was."""
    lock_ratings(connection, [(player, game) for player in (former, key) for game in GAMES])
    kept = earned_ratings(connection, key)
    for game, (rating, matches, _) in earned_ratings(connection, former).items():
        combined = MODEL.combined(kept[game].rating, rating) if game in kept else rating
        store_rating(connection, key, game, combined, matches)
    for row in connection.execute(select(ratings).where(ratings.c.player == former)).all():
        add_owed(connection, key, row.game, row.owed)
    if is_listed(connection, former):
        set_listed(connection, key, True)
    connection.execute(delete(ratings).where(ratings.c.player == former))


def delete_seats(connection: Connection, key: str) -> None:
    """Take a player out of their matches. Those still playing keep a nameless opponent of that strength."""
    seats, other = rated_seats.c, rated_seats.alias("other").c
    running = _open_matches(connection, key)
    read_seats(connection, running, lock=True)
    own = update(rated_seats).where(seats.player == key, seats.match_id.in_(running))
    connection.execute(own.values(player=None, open=False, before=None, after=None))
    connection.execute(delete(rated_seats).where(seats.player == key))
    needed = exists().where(other.match_id == seats.match_id, other.open)
    connection.execute(
        delete(rated_seats).where(seats.match_id.in_(running), seats.player.is_(None), ~needed)
    )


def _open_matches(connection: Connection, *players: str) -> list[str]:
    """The matches of these players that are open for anyone."""
    seats, other = rated_seats.c, rated_seats.alias("other").c
    is_open = exists().where(other.match_id == seats.match_id, other.open)
    return list(connection.scalars(select(seats.match_id).where(seats.player.in_(players), is_open)))
