"""A player's own page and routes. See docs/players.md."""

from fastapi import APIRouter

from kibic.web.api.answers import Refused
from kibic.web.players import data, devices, linking, looks, pages, preferences, profile

router = APIRouter()
_api = APIRouter(
    prefix="/api", tags=["the player"], responses={"4XX": {"model": Refused, "description": "A refusal"}}
)
for part in (profile, looks, linking, devices, preferences, data):
    _api.include_router(part.router)
router.include_router(_api)
router.include_router(pages.router)
