"""The player who is asking, made silently when first needed."""

from fastapi import Request, Response

from kibic.storage.players.profiles import Player, ensure_player, player_with_key
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of
from kibic.web.device_labels import label_of


async def current_player(request: Request, response: Response, name: str = "") -> Player:
    """Return the caller's player, who is made if need be, and set or renew the cookie.

    A `name` that is not empty becomes theirs. The route must have counted the request against a limit.
    """
    browser = browser_of(request)
    database = database_of(request)
    player = await database.read(lambda db: player_with_key(db, browser.key))
    if player is None or name not in ("", player.name):
        label = label_of(request.headers.get("user-agent", ""))
        player = await database.write(lambda db: ensure_player(db, browser.key, name, label))
    browser.remember(request, response)
    return player
