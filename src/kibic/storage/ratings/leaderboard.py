"""The best settled ratings among the players who have joined the leaderboard."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, select, update

from kibic.games.catalogue import GAMES
from kibic.storage.players.profiles import Player, players_with_keys
from kibic.storage.ratings.rows import lock_ratings
from kibic.storage.ratings.schema import ratings
from kibic.storage.safety.bans import banned

PLACES = 50


class Leader(NamedTuple):
    """One line of a leaderboard."""

    player: Player
    mean: float
    matches: int


def leaders(connection: Connection, game: str) -> list[Leader]:
    """Return a game's leaderboard, the best first."""
    own = ratings.c
    query = (
        select(own.player, own.mean, own.matches)
        .where(own.game == game, own.listed, ~own.provisional, own.owed == 0)
        .where(~banned(connection, own.player))
        .order_by(own.mean.desc())
        .limit(PLACES)
    )
    rows = connection.execute(query).all()
    people = players_with_keys(connection, [row.player for row in rows])
    return [Leader(people[key], mean, matches) for key, mean, matches in rows if key in people]


def is_listed(connection: Connection, player: str) -> bool:
    """Whether the player has joined the leaderboard."""
    return bool(connection.scalar(select(exists().where(ratings.c.player == player, ratings.c.listed))))


def set_listed(connection: Connection, player: str, listed: bool) -> None:
    """Join or leave the leaderboard, in every game."""
    lock_ratings(connection, [(player, game) for game in GAMES])
    connection.execute(update(ratings).where(ratings.c.player == player).values(listed=listed))
