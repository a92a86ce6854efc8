"""The application: its routes, its guard, and what runs beside them."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from fastapi import FastAPI, Request
from starlette.middleware.gzip import GZipMiddleware

import kibic
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.workers import WorkerPool
from kibic.storage.database import Database
from kibic.storage.health import WriteCheck
from kibic.storage.store import SqlStore
from kibic.web import api, archive, assets, daily, pages, players, puzzles, ratings, refusals, upkeep, wakeups
from kibic.web.files import Files
from kibic.web.guard import Guard
from kibic.web.identities import Identify, Identities
from kibic.web.limits import Limiter
from kibic.web.metrics import metrics
from kibic.web.players.upkeep import delete_idle_players, finish_changes
from kibic.web.public.presence import keep_offering
from kibic.web.push import routes as push_routes
from kibic.web.push.alerts import Alerts
from kibic.web.safety import routes as safety
from kibic.web.safety.enforcement import follow_operator
from kibic.web.settings import Settings

logger = logging.getLogger("kibic")


def create_app(settings: Settings, database: Database, clock: Clock | None = None) -> FastAPI:
    """Return the ASGI application for an open database. Tests can give it a clock of their own."""
    app = FastAPI(
        title="Kibic",
        version=kibic.__version__,
        lifespan=_lifespan,
        openapi_url="/api/openapi.json",
        # The stock pages load their scripts from another host.
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.state.settings = settings
    app.state.database = database
    app.state.readers = {}  # See api/polling.py.
    app.state.queues = {}  # See api/public_play.py.
    app.state.clock = database.clock = clock or Clock()
    app.state.alerts = Alerts(database, settings.contact)
    app.state.write_check = WriteCheck(database)
    app.state.limiter = Limiter(settings.rate_limits, app.state.clock)

    app.include_router(api.router)
    app.include_router(archive.router)
    app.include_router(daily.router)
    app.include_router(puzzles.router)
    app.include_router(players.router)
    app.include_router(ratings.router)
    app.include_router(safety.router)
    app.include_router(push_routes.router)
    app.include_router(pages.router)
    app.include_router(assets.router)
    app.add_api_route("/healthz", health, tags=["operations"])
    app.add_api_route("/healthz", health, methods=["HEAD"], include_in_schema=False)
    if settings.metrics:
        app.add_route("/metrics", metrics)
    app.mount("/static", Files())

    for kind in (*refusals.EXPECTED, Exception):
        app.add_exception_handler(kind, refusals.answer_failure)
    app.add_middleware(GZipMiddleware, compresslevel=7)
    app.add_middleware(Identify)
    app.add_middleware(Guard, settings=settings, limiter=app.state.limiter)
    return app


async def health(request: Request) -> dict[str, str]:
    """200 when the server is ready and its database takes writes, else 503."""
    await request.app.state.write_check.run()
    return {"status": "ok"}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    database: Database = app.state.database
    alerts: Alerts = app.state.alerts
    store = app.state.store = SqlStore(database)
    node = app.state.node = Node(store, WorkerPool(settings.thinkers), app.state.clock)
    registry = app.state.registry = TableRegistry(node, settings.idle_seconds)
    identities = app.state.identities = Identities(store, registry)
    store.listen(registry, identities)

    move, interval = partial(wakeups.move_unattended, database), settings.idle_seconds / 10
    node.spawn(registry.run_housekeeping())
    node.spawn(keep_offering(registry, database))
    node.spawn(follow_operator(registry, database))
    node.spawn(upkeep.free_memory(registry, app.state.limiter, settings.idle_seconds / 5))
    node.spawn(upkeep.delete_expired(registry, store, settings.keep_days))
    node.spawn(wakeups.run_wakeups(registry, database, "move", move, interval))
    node.spawn(wakeups.run_wakeups(registry, database, "alert", alerts.alert, interval))
    node.spawn(finish_changes(registry, database))
    if settings.keep_days:
        node.spawn(delete_idle_players(registry, database, identities))
    try:
        yield
    finally:
        await node.close()
        await alerts.close()
        await store.close()
        logger.info("Stopped. Every confirmed move is saved.")
