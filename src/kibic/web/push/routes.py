"""Switching this device's turn alerts on and off."""

from functools import partial
from urllib.parse import urlsplit

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from kibic.storage import push
from kibic.web import limits
from kibic.web.addresses import site_url
from kibic.web.api import bodies
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of
from kibic.web.current_player import current_player
from kibic.web.errors import HttpRefusal
from kibic.web.language import language_of
from kibic.web.push.alerts import Alerts
from kibic.web.push.services import LONGEST_ENDPOINT, service_of
from kibic.web.routing import api_router

_routes = APIRouter(prefix="/me/alerts")

CHANGES = limits.per_browser("alert changes", (30, 1 / 30), (300, 1 / 3))
_BASE64 = r"^[A-Za-z0-9_-]+=*$"
_LONGEST_HOST = 260


class PushKeys(bodies.Body):
    p256dh: str = Field(max_length=88, pattern=_BASE64)
    auth: str = Field(max_length=24, pattern=_BASE64)


class PushSubscription(bodies.Body):
    """What a browser's `PushSubscription.toJSON()` gives."""

    endpoint: str = Field(max_length=LONGEST_ENDPOINT)
    keys: PushKeys


class AlertState(BaseModel):
    key: str = Field(description="The `applicationServerKey` to subscribe with")
    endpoint: str | None = Field(description="Where this device's alerts go; null if they are off")


@_routes.get("")
async def alert_state(request: Request) -> AlertState:
    """The site's public key, and this device's subscription."""
    limits.spend(request, limits.LISTINGS)
    return await _state(request)


@_routes.put("")
async def subscribe(request: Request, response: Response, body: PushSubscription) -> AlertState:
    """Send this device's alerts to this subscription, in the language of the request."""
    limits.spend(request, CHANGES)
    if service_of(body.endpoint) is None:
        raise HttpRefusal(
            "unknown_push_service",
            "This browser delivers alerts through a service that Kibic does not know.",
            422,
        )
    sender = await _alerts(request).sender()
    if not sender.can_encrypt_for(body.keys.p256dh, body.keys.auth):
        raise HttpRefusal("bad_push_keys", "The browser's keys for alerts cannot be used.", 422)
    player, device = await current_player(request, response), browser_of(request).device
    site = f"https://{urlsplit(site_url(request)).netloc[:_LONGEST_HOST]}"
    new = push.Subscription(body.endpoint, body.keys.p256dh, body.keys.auth, language_of(request), site)
    await database_of(request).write(lambda db: push.subscribe(db, player.key, device, new))
    return await _state(request)


@_routes.delete("")
async def unsubscribe(request: Request) -> AlertState:
    """Send this device no more alerts."""
    limits.spend(request, CHANGES)
    await database_of(request).write(partial(push.unsubscribe, device=browser_of(request).device))
    return await _state(request)


async def _state(request: Request) -> AlertState:
    sender = await _alerts(request).sender()
    own = await database_of(request).read(partial(push.subscription_of, device=browser_of(request).device))
    return AlertState(key=sender.public_key, endpoint=own.endpoint if own else None)


def _alerts(request: Request) -> Alerts:
    alerts: Alerts = request.app.state.alerts
    return alerts


router = api_router(_routes, tag="turn alerts")
