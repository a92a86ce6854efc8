"""What comes after a game: replays, reviews, records and "My games". See docs/coach.md."""

from fastapi import APIRouter

from kibic.web.archive import giving_up, history, pages, replays, reviews
from kibic.web.archive.jobs import lifespan
from kibic.web.routing import api_router

router = APIRouter(lifespan=lifespan)
router.include_router(pages.router, include_in_schema=False)
router.include_router(
    api_router(replays.router, reviews.router, history.router, giving_up.router, tag="after the game")
)
