"""A player's own page and routes. See docs/players.md."""

from fastapi import APIRouter

from kibic.web.players import data, devices, linking, pages, preferences, profile
from kibic.web.routing import api_router

router = APIRouter()
router.include_router(
    api_router(
        profile.router, linking.router, devices.router, preferences.router, data.router, tag="the player"
    )
)
router.include_router(pages.router)
