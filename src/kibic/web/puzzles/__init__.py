"""The puzzles, and practising a review's mistakes in the same screen. See docs/daily.md."""

from fastapi import APIRouter

from kibic.web.puzzles import mistakes, pages, solving
from kibic.web.routing import api_router

router = APIRouter()
router.include_router(pages.router, include_in_schema=False)
router.include_router(api_router(solving.router, mistakes.router, tag="puzzles"))
