"""The puzzles, and practising a review's mistakes in the same screen. See docs/puzzles.md."""

from fastapi import APIRouter

from kibic.web.api.answers import Refused
from kibic.web.puzzles import mistakes, pages, solving

router = APIRouter()
router.include_router(pages.router, include_in_schema=False)
for part in (solving, mistakes):
    router.include_router(
        part.router,
        prefix="/api",
        tags=["puzzles"],
        responses={"4XX": {"model": Refused, "description": "A refusal"}},
    )
