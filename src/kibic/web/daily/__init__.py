"""The deal of the day: its page and its routes. See docs/daily.md."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI

from kibic.web.daily import page, playing, results
from kibic.web.daily.deals import DailyDeals
from kibic.web.routing import api_router


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    app.state.daily_deals = DailyDeals(app.state.database, app.state.node, app.state.settings.time_zone)
    yield


router = APIRouter(lifespan=_lifespan)
router.include_router(page.router, include_in_schema=False)
router.include_router(api_router(playing.router, results.router, tag="the deal of the day"))
