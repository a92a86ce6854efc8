"""The JSON API and the socket, which the pages and outside programs share. See docs/protocol.md."""

from fastapi import APIRouter

from kibic.web.api import (
    chat,
    games,
    invitations,
    joining,
    play,
    polling,
    public_play,
    rule_form,
    seats,
    socket,
)
from kibic.web.api.answers import Refused

router = APIRouter(prefix="/api", responses={"4XX": {"model": Refused, "description": "A refusal"}})
for part in (joining, public_play, play, chat, polling, seats, invitations, games, rule_form, socket):
    router.include_router(part.router)
