"""The leaderboard: its page, its lines, and joining it."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from sqlalchemy import Connection

from kibic.games.catalogue import GAMES
from kibic.ratings.measured import bot_ratings
from kibic.storage.ratings.leaderboard import is_listed, leaders, set_listed
from kibic.web import limits
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of
from kibic.web.current_player import current_player
from kibic.web.game_names import NamedGame
from kibic.web.pages.rendering import render
from kibic.web.ratings.answers import Leader, Leaderboard, LeaderboardChoice
from kibic.web.ratings.own import own_ratings
from kibic.web.safety.admission import require_not_banned

router = APIRouter()
pages = APIRouter(include_in_schema=False)


@pages.get("/leaderboard")
async def page(request: Request) -> HTMLResponse:
    key = browser_of(request).key
    own = await database_of(request).read(lambda db: own_ratings(db, key))
    most_played = max(GAMES, key=lambda game: own[game].games if game in own else 0)
    return render(request, "leaderboard.html", rated_games=list(GAMES), most_played=most_played)


@router.get("/leaderboard/{game}")
async def leaderboard(request: Request, game: NamedGame) -> Leaderboard:
    """The 50 best settled ratings among those who have joined. Equal ratings share a place."""
    limits.spend(request, limits.LISTINGS)
    key = browser_of(request).key

    def read(connection: Connection) -> Leaderboard:
        best = leaders(connection, game)
        shown = [round(leader.mean) for leader in best]
        return Leaderboard(
            leaders=[
                Leader(
                    place=shown.index(rating) + 1,
                    id=player.id,
                    name=player.name,
                    face=player.face,
                    rating=rating,
                    games=matches,
                    is_you=player.key == key,
                )
                for (player, _, matches), rating in zip(best, shown, strict=True)
            ],
            bots=bot_ratings(game),
            own=own_ratings(connection, key).get(game),
            on_leaderboard=is_listed(connection, key),
        )

    return await database_of(request).read(read)


@router.put("/me/leaderboard")
async def choose(request: Request, response: Response, body: LeaderboardChoice) -> LeaderboardChoice:
    """Join the leaderboard, which shows your name, face, rating and number of matches to anyone, or leave."""
    limits.spend(request, limits.ARRANGEMENTS)
    player = await current_player(request, response)
    if body.on_leaderboard:
        await require_not_banned(request, player.key)
    await database_of(request).write(lambda db: set_listed(db, player.key, body.on_leaderboard))
    return body
