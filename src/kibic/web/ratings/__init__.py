"""Ratings: a player's progress, the leaderboard, and whether a match counts. See docs/ratings.md."""

from fastapi import APIRouter

from kibic.web.ratings import at_table, leaderboard, own
from kibic.web.routing import api_router

router = APIRouter()
router.include_router(api_router(at_table.router, own.router, leaderboard.router, tag="ratings"))
router.include_router(leaderboard.pages)
