"""The application: its routes, its guard, and what runs beside them."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI, Request
from sqlalchemy import select
from starlette.middleware.gzip import GZipMiddleware

import kibic
from kibic.live.clock import Clock
from kibic.live.node import Node
from kibic.live.registry import TableRegistry
from kibic.live.store import StoreDown
from kibic.live.workers import WorkerPool
from kibic.storage.database import Database
from kibic.storage.store import SqlStore
from kibic.web import api, archive, assets, pages, refusals
from kibic.web.files import Files
from kibic.web.garbage_collection import MemoryTrimmer
from kibic.web.guard import Guard
from kibic.web.limits import Limiter
from kibic.web.metrics import metrics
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
    app.state.clock = clock or Clock()
    app.state.limiter = Limiter(settings.rate_limits, app.state.clock)

    app.include_router(api.router)
    app.include_router(archive.router)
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
    app.add_middleware(Guard, settings=settings, limiter=app.state.limiter)
    return app


async def health(request: Request) -> dict[str, str]:
    """200 when the server is ready and its database answers, else 503."""
    await request.app.state.database.read(lambda connection: connection.scalar(select(1)))
    return {"status": "ok"}


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    settings: Settings = app.state.settings
    store = app.state.store = SqlStore(app.state.database)
    node = app.state.node = Node(store, WorkerPool(settings.thinkers), app.state.clock)
    registry = app.state.registry = TableRegistry(node, settings.idle_seconds)
    store.listen(registry)
    node.spawn(registry.run_housekeeping())
    node.spawn(_free_memory(registry, app.state.limiter, settings.idle_seconds / 5))
    if settings.keep_days:
        node.spawn(_delete_abandoned_tables(registry, store, settings.keep_days * 24 * 3600))
    try:
        yield
    finally:
        await node.close()
        await store.close()
        logger.info("Stopped. Every confirmed move is saved.")


async def _free_memory(registry: TableRegistry, limiter: Limiter, interval: float) -> None:
    trimmer = MemoryTrimmer()
    while True:
        await registry.node.clock.sleep(interval)
        limiter.forget_full()
        trimmer.note(len(registry.tables))


async def _delete_abandoned_tables(registry: TableRegistry, store: SqlStore, keep_seconds: float) -> None:
    clock = registry.node.clock
    while True:
        with suppress(StoreDown):
            while gone := await store.delete_abandoned(clock.now() - keep_seconds):
                logger.info("Cleared away %d abandoned table(s).", len(gone))
                for table in filter(None, map(registry.tables.get, gone)):
                    table.close()
                await clock.sleep(0.1)
        await clock.sleep(min(600, max(1, keep_seconds)))
