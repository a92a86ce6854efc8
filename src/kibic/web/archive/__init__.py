"""What comes after a game: replays, reviews, records and "My games". See docs/coach.md."""

from fastapi import APIRouter

from kibic.web.api.answers import Refused
from kibic.web.archive import giving_up, history, pages, replays, reviews
from kibic.web.archive.jobs import lifespan

router = APIRouter(lifespan=lifespan)
router.include_router(pages.router, include_in_schema=False)
for part in (replays, reviews, history, giving_up):
    router.include_router(
        part.router,
        prefix="/api",
        tags=["after the game"],
        responses={"4XX": {"model": Refused, "description": "A refusal"}},
    )
