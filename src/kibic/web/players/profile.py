"""A player's name and face."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kibic.storage.players.profiles import Player
from kibic.web import limits
from kibic.web.current_player import current_player
from kibic.web.ratings.answers import GameRating
from kibic.web.ratings.own import own_ratings

router = APIRouter()


class Me(BaseModel):
    id: str = Field(description="Public")
    name: str
    face: str
    ratings: dict[str, GameRating] = Field(description="By game, once a match of it has counted")


async def describe(request: Request, player: Player) -> Me:
    """Return a player as they see themselves."""
    ratings = await request.app.state.database.read(lambda db: own_ratings(db, player.key))
    return Me(id=player.id, name=player.name, face=player.face, ratings=ratings)


@router.get("/me")
async def me(request: Request, response: Response) -> Me:
    """This browser's player, who is made if there is none yet."""
    limits.spend(request, limits.LISTINGS)
    return await describe(request, await current_player(request, response))
