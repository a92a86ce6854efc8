"""What a player is shown of themselves: ratings, how they went, and the record against each person."""

from collections import Counter, defaultdict
from math import inf
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, case, exists, func, literal, null, select, union_all

from kibic.ratings.model import Rating
from kibic.storage.players.profiles import Player, players_with_keys
from kibic.storage.ratings.schema import rated_seats, ratings
from kibic.storage.schema import former_players, match_seats, matches

GRAPHED_MATCHES = 200
RIVALS_SHOWN = 50


class Earned(NamedTuple):
    """A rating, the number of matches behind it, and how many more the leaderboard waits for."""

    rating: Rating
    matches: int
    owed: int


class Step(NamedTuple):
    """What one match did to a rating."""

    at: float
    before: float
    after: float


class Rivalry(NamedTuple):
    """In how many matches a player came ahead of an opponent, behind them, and level with them."""

    opponent: Player
    ahead: int
    behind: int
    level: int


def earned_ratings(connection: Connection, player: str) -> dict[str, Earned]:
    """Return the player's rating in each game in which a match has counted."""
    query = select(ratings).where(ratings.c.player == player, ratings.c.matches > 0).order_by(ratings.c.game)
    return {
        row.game: Earned(Rating(row.mean, row.deviation), row.matches, row.owed)
        for row in connection.execute(query)
    }


def latest_steps(connection: Connection, player: str, game: str) -> list[Step]:
    """Return the player's last matches that counted, the oldest first."""
    seats = rated_seats.c
    query = (
        select(seats.at, seats.before, seats.after)
        .where(seats.player == player, seats.game == game, ~seats.open, seats.after.is_not(None))
        .order_by(seats.at.desc())
        .limit(GRAPHED_MATCHES)
    )
    return [Step(*row) for row in connection.execute(query)][::-1]


def rivalries(connection: Connection, player: str) -> list[Rivalry]:
    """Return the record in all stored matches, rated or not, against the people met most often."""
    stayed, left, rated = match_seats.c, former_players.c, rated_seats.c
    # Format 2 kept only who won.
    final_place = func.coalesce(stayed.place, case((stayed.won, 1), else_=2))
    is_unfinished = ~exists().where(matches.c.id == rated.match_id)
    # Each gives a match, a player, their place, and when they left. A later one overrides an earlier.
    sources: tuple[Select[Any, Any, Any, Any], ...] = (
        select(rated.match_id, rated.player, literal(1), null()).where(
            rated.reason == "others_left", is_unfinished
        ),
        select(stayed.match_id, stayed.browser, final_place, null()).where(stayed.kind == "person"),
        select(left.match_id, left.browser, left.place, left.sequence).where(left.kind == "person"),
    )
    own_matches = union_all(
        *(
            one.with_only_columns(one.selected_columns[0]).where(one.selected_columns[1] == player)
            for one in sources
        )
    )
    results: dict[str, dict[str, Any]] = defaultdict(dict)
    for source in sources:
        query = source.where(source.selected_columns[0].in_(own_matches))
        for match_id, key, place, left_at in connection.execute(query):
            if key is not None and place is not None:
                # Of those who share a place, whoever left earlier is behind.
                results[match_id][key] = place, -(left_at or inf)
    tallies: dict[str, Counter[int]] = defaultdict(Counter)
    for match in results.values():
        if (own := match.pop(player, None)) is not None:
            for key, other in match.items():
                tallies[key][(own < other) - (own > other)] += 1
    most_met = sorted(tallies, key=lambda key: (-tallies[key].total(), key))[:RIVALS_SHOWN]
    people = players_with_keys(connection, most_met)
    return [Rivalry(people[k], tallies[k][1], tallies[k][-1], tallies[k][0]) for k in most_met if k in people]
