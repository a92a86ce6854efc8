"""Keeping a device's alerts in its player's language."""

from functools import partial

from fastapi import Request

from kibic.storage import push
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of


async def follow_language(request: Request, language: str) -> None:
    """Word this device's alerts, if it gets any, in the language that its player has just chosen."""
    database = database_of(request)
    device = browser_of(request).device
    subscription = await database.read(partial(push.subscription_of, device=device))
    if subscription is not None and subscription.language != language:
        await database.write(partial(push.change_language, device=device, language=language))
