"""The game that a route's path names."""

from typing import Annotated

from fastapi import Depends

from kibic.games.catalogue import GAMES
from kibic.web.errors import HttpRefusal


async def _game(game: str) -> str:
    if game not in GAMES:
        raise HttpRefusal(
            "no_game", "There is no such game. Choose from: {games}.", 404, games=", ".join(GAMES)
        )
    return game


NamedGame = Annotated[str, Depends(_game)]
