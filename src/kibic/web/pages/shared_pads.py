"""The server's copy of a score pad, which outlasts the browser's storage and which others can follow."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any, Literal

import orjson
from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from kibic.live.store import Conflict
from kibic.storage import scorepads, spare_pads
from kibic.storage.players.profiles import lock_players
from kibic.storage.scorepads import StoredPad
from kibic.tables.keys import is_id
from kibic.web import limits
from kibic.web.addresses import shareable_address
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of, caller_of
from kibic.web.errors import HttpRefusal
from kibic.web.pages.rendering import render
from kibic.web.pages.scorepad import FORTUNA, MOST_DEALS, Entry, Pad, score
from kibic.web.qr_codes import qr_picture

router = APIRouter()

LARGEST_PAD = 100_000
# For each address.
NEW_PADS = limits.Rate("new score pads", 40, 1 / 120)
PAD_CHANGES = limits.Rate("score pad changes", 200, 1)


class PadRules(BaseModel):
    target: int
    repeat_suits: bool = False


class NamedPad(BaseModel):
    """A pad as the browser stores it."""

    version: Literal[1]
    names: list[Annotated[str, Field(max_length=limits.NAME_LENGTH)]] = Field(
        min_length=FORTUNA.min_players, max_length=FORTUNA.max_players
    )
    rules: PadRules
    deals: list[Annotated[list[Entry | None], Field(max_length=FORTUNA.max_players)]] = Field(
        max_length=MOST_DEALS
    )


@router.get("/scorepad/{id}")
async def follow(request: Request, id: str) -> HTMLResponse:
    return render(request, "scorepad.html", followed=id[:40], most_deals=MOST_DEALS)


@router.get("/api/me/scorepad")
async def my_pad(request: Request) -> dict[str, Any]:
    """The player's pad or null, its `revision`, and their `spares`."""
    key = browser_of(request).key
    return await database_of(request).read(lambda db: _copy(db, key))


@router.put("/api/me/scorepad")
async def keep_pad(
    request: Request, response: Response, pad: NamedPad, replaces: str | None = None
) -> dict[str, Any]:
    """Replace the player's pad, and answer with the link to it.

    `replaces` is the revision that the sender last saw. Any other is another device's work, and is set aside.
    """
    limits.spend(request, PAD_CHANGES)
    text = pad.model_dump_json(exclude_unset=True)
    if len(text.encode()) > LARGEST_PAD:
        raise HttpRefusal("too_large", "A score pad may have {n} kB.", 413, n=LARGEST_PAD // 1000)
    if await _own(request) is None:
        limits.spend(request, NEW_PADS)
    # Whoever follows the link must be able to score it.
    unnamed = Pad(players=len(pad.names), rules=pad.rules.model_dump(), deals=pad.deals)
    await run_in_threadpool(score, request, unnamed)
    browser = browser_of(request)

    def write(db: Connection) -> tuple[str, dict[str, Any]]:
        lock_players(db, [browser.key])
        old = scorepads.pad_of(db, browser.key)
        if old and replaces not in (None, old.revision) and old.pad != text:
            spare_pads.set_aside(db, browser.key, old.pad)
        return scorepads.store_pad(db, browser.key, text), _copy(db, browser.key)

    while True:
        with suppress(Conflict):  # Another tab stored the first copy at the same moment.
            pad_id, copy = await database_of(request).write(write)
            break
    browser.remember(request, response)
    address, local_only = shareable_address(request)
    return {"id": pad_id, "url": f"{address}/scorepad/{pad_id}", "local_only": local_only, **copy}


@router.post("/api/me/scorepad/spares/{id}")
async def use_spare(request: Request, id: str) -> dict[str, Any]:
    """Go on with a spare pad. The one in use becomes a spare."""
    return await _change_spare(request, id, spare_pads.swap)


@router.delete("/api/me/scorepad/spares/{id}")
async def delete_spare(request: Request, id: str) -> dict[str, Any]:
    """Delete a spare pad."""
    return await _change_spare(request, id, spare_pads.delete_spare)


@router.delete("/api/me/scorepad")
async def delete_pad(request: Request) -> dict[str, Any]:
    """Delete the server's copy. Its link stops working."""
    limits.spend(request, PAD_CHANGES)
    if browser := caller_of(request).browser:
        await database_of(request).write(lambda db: scorepads.delete_pad(db, browser))
    return {"pad": None}


@router.get("/api/scorepads/{id}")
async def followed_pad(request: Request, id: str) -> dict[str, Any]:
    """The pad that a link names."""
    return {"pad": orjson.loads((await _linked(request, id)).pad)}


@router.get("/api/scorepads/{id}/qr.svg")
async def qr_code(request: Request, id: str) -> Response:
    """The link as a QR code."""
    return qr_picture(f"{shareable_address(request).url}/scorepad/{(await _linked(request, id)).id}")


async def _change_spare(
    request: Request, pad_id: str, change: Callable[[Connection, str, str], object]
) -> dict[str, Any]:
    limits.spend(request, PAD_CHANGES)
    key = browser_of(request).key

    def write(db: Connection) -> dict[str, Any]:
        lock_players(db, [key])
        if not is_id(pad_id) or not change(db, key, pad_id):
            raise HttpRefusal("no_pad", "That score pad is gone.", 404)
        return _copy(db, key)

    return await database_of(request).write(write)


def _copy(db: Connection, key: str) -> dict[str, Any]:
    stored = scorepads.pad_of(db, key)
    return {
        "pad": orjson.loads(stored.pad) if stored else None,
        "revision": stored.revision if stored else "",
        "spares": [{"id": one.id, "pad": orjson.loads(one.pad)} for one in spare_pads.spare_pads_of(db, key)],
    }


async def _own(request: Request) -> StoredPad | None:
    browser = caller_of(request).browser
    return await database_of(request).read(lambda db: scorepads.pad_of(db, browser)) if browser else None


async def _linked(request: Request, pad_id: str) -> StoredPad:
    stored = await database_of(request).read(lambda db: scorepads.pad_with_id(db, pad_id))
    if stored is None:
        raise HttpRefusal("no_pad", "This score pad is no longer shared. Ask for a new link.", 404)
    return stored
