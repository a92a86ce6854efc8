"""A player's name and face."""

from typing import Any

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kibic.storage.players.profiles import Player
from kibic.web import limits
from kibic.web.current_player import current_player

router = APIRouter()


class Me(BaseModel):
    id: str = Field(description="Public")
    name: str
    face: str
    ratings: dict[str, Any] = Field(description="By game")


async def describe(request: Request, player: Player) -> Me:
    """Return a player as they see themselves."""
    return Me(id=player.id, name=player.name, face=player.face, ratings={})


@router.get("/me")
async def me(request: Request, response: Response) -> Me:
    """This browser's player, who is made if there is none yet."""
    limits.spend(request, limits.LISTINGS)
    return await describe(request, await current_player(request, response))
