"""Posting one message to a push service (RFC 8030). It is imported when first needed, for its libraries."""

import asyncio
import logging
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import httpx

from kibic.storage.push import Subscription
from kibic.web.contact import mailto_link
from kibic.web.push import crypto
from kibic.web.push.services import service_of

logger = logging.getLogger("kibic")
# It would log each address, which is a secret between the browser and this site.
logging.getLogger("httpx").setLevel(logging.WARNING)

PATIENCE_SECONDS = 10
CONNECTIONS = 16
# Apple takes no token that lasts over a day, and asks that one be used for at least an hour.
TOKEN_SECONDS = 6 * 3600


_authorization = lru_cache(maxsize=64)(crypto.authorization)


class Outcome(Enum):
    """What became of a message. One that `FAILED` may have arrived all the same, so it is not sent again."""

    SENT = auto()
    GONE = auto()
    TRY_LATER = auto()
    FAILED = auto()


class Result(NamedTuple):
    """An outcome, and for how many seconds the service asks to be left alone."""

    outcome: Outcome
    retry_after: int = 0


class Sender:
    """Posts with the site's private key. Tests give it a `transport` that leads to their own service.

    The services are told the operator's `contact` if that is an e-mail address, and else the site's address.
    """

    def __init__(
        self, private_key: str, contact: str, transport: httpx.AsyncBaseTransport | None = None
    ) -> None:
        self.public_key = crypto.public_key_of(private_key)
        self._private_key = private_key
        self._mailto = mailto_link(contact) if contact.isascii() else None
        self._client = httpx.AsyncClient(transport=transport, follow_redirects=False, timeout=None)
        self._connections = asyncio.Semaphore(CONNECTIONS)

    can_encrypt_for = staticmethod(crypto.are_browser_keys)

    async def send(self, to: Subscription, message: bytes, keep_seconds: int, now: float) -> Result:
        """Post a message, which the service is to keep for that long if the device is off."""
        service = service_of(to.endpoint)
        if service is None:
            return Result(Outcome.GONE)
        expires = (int(now) // TOKEN_SECONDS + 2) * TOKEN_SECONDS
        headers = {
            "Authorization": _authorization(self._private_key, service, self._mailto or to.site, expires),
            "Content-Encoding": "aes128gcm",
            "Content-Type": "application/octet-stream",
            "TTL": str(max(1, keep_seconds)),
            "Urgency": "high",
        }
        body = crypto.encrypt(message, to.p256dh, to.auth)
        try:
            async with (
                self._connections,
                asyncio.timeout(PATIENCE_SECONDS),
                # Streamed, so that the answer's body is never read.
                self._client.stream("POST", to.endpoint, content=body, headers=headers) as answer,
            ):
                return _result_of(answer, service)
        except (httpx.HTTPError, TimeoutError) as error:
            logger.warning("An alert to %s failed (%s).", service, type(error).__name__)
            return Result(Outcome.TRY_LATER if isinstance(error, httpx.ConnectError) else Outcome.FAILED)

    async def close(self) -> None:
        """Close the connections."""
        await self._client.aclose()


def _result_of(answer: httpx.Response, service: str) -> Result:
    if answer.is_success:
        return Result(Outcome.SENT)
    if answer.status_code in (404, 410):
        return Result(Outcome.GONE)
    logger.warning("An alert to %s was refused with status %d.", service, answer.status_code)
    if answer.status_code == 429 or answer.is_server_error:
        wait = answer.headers.get("retry-after", "")
        return Result(Outcome.TRY_LATER, int(wait) if wait.isdecimal() and len(wait) < 7 else 0)
    return Result(Outcome.FAILED)
