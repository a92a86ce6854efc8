"""A player's own progress."""

from fastapi import APIRouter, Request
from sqlalchemy import Connection

from kibic.games.catalogue import GAMES
from kibic.ratings.measured import bot_ratings
from kibic.storage.ratings.leaderboard import is_listed
from kibic.storage.ratings.progress import earned_ratings, latest_steps, rivalries
from kibic.web import limits
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of
from kibic.web.ratings.answers import GameRating, Progress, RatingStep, Rival

router = APIRouter()


def own_ratings(connection: Connection, key: str) -> dict[str, GameRating]:
    """Return a player's rating in each game in which a match has counted."""
    return {game: GameRating.of(earned) for game, earned in earned_ratings(connection, key).items()}


@router.get("/me/progress")
async def progress(request: Request) -> Progress:
    """Your ratings with their last 200 changes, and your record against the 50 people you met most."""
    limits.spend(request, limits.LISTINGS)
    key = browser_of(request).key

    def read(connection: Connection) -> Progress:
        ratings = own_ratings(connection, key)
        return Progress(
            ratings=ratings,
            history={
                game: [
                    RatingStep(at=at, before=round(before), after=round(after))
                    for at, before, after in latest_steps(connection, key, game)
                ]
                for game in ratings
            },
            bots={game: bot_ratings(game) for game in GAMES},
            rivals=[
                Rival(id=who.id, name=who.name, face=who.face, ahead=ahead, behind=behind, level=level)
                for who, ahead, behind, level in rivalries(connection, key)
            ],
            on_leaderboard=is_listed(connection, key),
        )

    return await database_of(request).read(read)
