"""Who may come to a table: the operator's switch and bans, and players' blocks."""

from functools import partial

from starlette.requests import HTTPConnection

from kibic.storage.safety.bans import is_banned
from kibic.web.errors import HttpRefusal


def require_public_play(connection: HTTPConnection) -> None:
    """Refuse with `public_play_off` if the operator has turned play among strangers off."""
    if not connection.app.state.settings.public_play:
        raise HttpRefusal(
            "public_play_off", "This site has no play with strangers. Invite friends by a link.", 403
        )


async def require_not_banned(connection: HTTPConnection, player: str | None) -> None:
    """Refuse with `banned` if a ban is in force on the player with this key."""
    if player is not None and await connection.app.state.database.read(partial(is_banned, player=player)):
        raise HttpRefusal("banned", "Whoever runs this site has banned you from playing here.", 403)
