"""The JSON API and the socket, which the pages and outside programs share. See docs/protocol.md."""

from kibic.web.api import (
    chat,
    games,
    invitations,
    joining,
    my_tables,
    play,
    polling,
    public_play,
    rule_form,
    seats,
    socket,
)
from kibic.web.routing import api_router

router = api_router(
    joining.router,
    public_play.router,
    play.router,
    chat.router,
    polling.router,
    seats.router,
    invitations.router,
    my_tables.router,
    games.router,
    rule_form.router,
    socket.router,
)
