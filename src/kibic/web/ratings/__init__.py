"""Ratings: a player's progress, the leaderboard, and whether a match counts. See docs/ratings.md."""

from fastapi import APIRouter

from kibic.web.api.answers import Refused
from kibic.web.ratings import at_table, leaderboard, own

router = APIRouter()
for part in (at_table, own, leaderboard):
    router.include_router(
        part.router,
        prefix="/api",
        tags=["ratings"],
        responses={"4XX": {"model": Refused, "description": "A refusal"}},
    )
router.include_router(leaderboard.pages)
