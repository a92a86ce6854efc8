"""The deal of the day: its page and its routes. See docs/daily.md."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from kibic.web.api.answers import Refused
from kibic.web.daily import page, playing, results
from kibic.web.daily.dealer import Dealer


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.dealer = Dealer(app.state.database, app.state.node, app.state.settings.time_zone)
    yield


router = APIRouter(lifespan=_lifespan)
router.include_router(page.router, include_in_schema=False)
for part in (playing, results):
    router.include_router(
        part.router,
        prefix="/api",
        tags=["the deal of the day"],
        responses={"4XX": {"model": Refused, "description": "A refusal"}},
    )
