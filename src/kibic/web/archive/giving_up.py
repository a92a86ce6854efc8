"""Giving up a game against bots."""

from fastapi import APIRouter

from kibic.live import giving_up
from kibic.web.api.table_request import AtTable
from kibic.web.archive import answers

router = APIRouter()


@router.post("/tables/{id}/give-up")
async def give_up(call: AtTable) -> answers.GivenUp:
    """End a match against bots as your loss. The table is deleted, and the match can be replayed."""
    return answers.GivenUp(match=await giving_up.give_up(call.table, call.caller))
