"""Adding a device to a player, by a one-time link or a recovery code."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from kibic.storage.players import merging, secrets
from kibic.storage.players.devices import fingerprints_of
from kibic.storage.players.profiles import Player, lock_players, player_with_key, players_with_keys
from kibic.web import limits
from kibic.web.addresses import shareable_address
from kibic.web.api import answers, bodies
from kibic.web.app_state import database_of, registry_of
from kibic.web.callers import browser_of
from kibic.web.current_player import current_player
from kibic.web.device_labels import label_of
from kibic.web.errors import HttpRefusal
from kibic.web.identities import identities_of
from kibic.web.players.at_tables import finish_merge
from kibic.web.players.devices import require_own_device
from kibic.web.players.profile import Me, describe
from kibic.web.qr_codes import qr_rows

router = APIRouter(prefix="/me")

WRONG_SECRETS = limits.per_browser("wrong secrets", (10, 1 / 60), (100, 1 / 20))
# The unfinished tables come first. The rest of a long history is merged after the answer.
MERGE_WAIT_SECONDS = 5


class DeviceClaim(bodies.Body):
    secret: Annotated[str, Field(max_length=200, description="A link's secret, or a recovery code")]


class DeviceLink(answers.SeatLink):
    secret: str
    minutes: int = Field(description="For how long it works")
    local_only: bool = Field(description="The link works only on the server's own machine")


class RecoveryCode(BaseModel):
    code: str


class Whose(BaseModel):
    name: str
    face: str
    own: bool = Field(description="This browser is that player already")


@router.post("/link")
async def link(request: Request, response: Response) -> DeviceLink:
    """A link that makes another browser this player too. It works once, and replaces any earlier one."""
    secret = await _make(request, response, "link")
    address, local_only = shareable_address(request)
    # After the #, which no server logs and no chat app's preview sends.
    url = f"{address}/me/device#secret={secret}"
    return DeviceLink(
        url=url, secret=secret, qr=qr_rows(url), minutes=secrets.LINK_MINUTES, local_only=local_only
    )


@router.post("/recovery-code")
async def recovery_code(request: Request, response: Response) -> RecoveryCode:
    """A code that works as a link's secret does, but until it is replaced. It is shown only now."""
    return RecoveryCode(code=await _make(request, response, "recovery"))


@router.post("/claim/preview")
async def preview(request: Request, body: DeviceClaim) -> Whose:
    """Whose a secret is. This does not use it up."""
    player = await _whose(request, body.secret)
    return Whose(name=player.name, face=player.face, own=player.key == browser_of(request).key)


@router.post("/claim")
async def claim(request: Request, response: Response, body: DeviceClaim) -> Me:
    """Become the player whose secret this is. All that this browser's player had is added to theirs."""
    await _whose(request, body.secret)
    limits.spend(request, limits.PLAYER_CHANGES)
    browser, registry = browser_of(request), registry_of(request)
    label = label_of(request.headers.get("user-agent", ""))

    def write(db: Connection) -> tuple[tuple[merging.Merge, Player], list[str]]:
        merge = merging.claim(db, body.secret, browser.device, browser.key, label)
        player = players_with_keys(db, [merge.player])[merge.player]
        return (merge, player), fingerprints_of(db, merge.player)

    try:
        merge, player = await identities_of(request).change(write)
    except merging.Stale:
        raise _bad_secret() from None
    except merging.StillMerging:
        raise HttpRefusal(
            "still_merging", "Your games are still being brought together. Try again in a minute.", 409
        ) from None
    if merge.former != merge.player:
        finishing = registry.node.spawn(finish_merge(database_of(request), registry, merge))
        await asyncio.wait([finishing], timeout=MERGE_WAIT_SECONDS)
    browser.remember(request, response)
    return await describe(request, player)


async def _make(request: Request, response: Response, kind: secrets.Kind) -> str:
    limits.spend(request, limits.PLAYER_CHANGES)
    await current_player(request, response)
    browser = browser_of(request)

    def write(db: Connection) -> str:
        lock_players(db, [browser.key])
        require_own_device(db, browser)
        return secrets.make_secret(db, browser.key, browser.device, kind)

    return await database_of(request).write(write)


async def _whose(request: Request, text: str) -> Player:
    def read(db: Connection) -> Player | None:
        secret = secrets.find_secret(db, text)
        return secret and player_with_key(db, secret.player)

    limits.spend(request, WRONG_SECRETS)
    player = await database_of(request).read(read)
    if player is None:
        raise _bad_secret()
    limits.refund(request, WRONG_SECRETS)
    return player


def _bad_secret() -> HttpRefusal:
    return HttpRefusal(
        "bad_secret", "This link or code does not work. It may be mistyped, used, replaced or too old.", 403
    )
