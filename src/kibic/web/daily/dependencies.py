"""What the routes of the deal of the day share."""

from typing import Annotated

from fastapi import Depends, Request

from kibic.games.catalogue import GAMES
from kibic.web.daily.dealer import Dealer
from kibic.web.errors import HttpRefusal


async def _dealer(request: Request) -> Dealer:
    dealer: Dealer = request.app.state.dealer
    return dealer


async def _game(game: str) -> str:
    if game not in GAMES:
        raise HttpRefusal(
            "no_game", "There is no such game. Choose from: {games}.", 404, games=", ".join(GAMES)
        )
    return game


TheDealer = Annotated[Dealer, Depends(_dealer)]
GameName = Annotated[str, Depends(_game)]
