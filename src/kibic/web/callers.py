"""Who is asking: a bearer token for programs, one HttpOnly cookie for all of a browser's tables."""

import re
from typing import NamedTuple

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from kibic.live.store import StoreDown
from kibic.tables.keys import Caller, fingerprint, new_secret
from kibic.tables.room import Room
from kibic.tables.timing import DAY_SECONDS
from kibic.web.app_state import settings_of
from kibic.web.errors import HttpRefusal

COOKIE = "kibic_browser"
COOKIE_SECONDS = 400 * DAY_SECONDS
# Where `kibic.web.identities` leaves a request's browser, or None, in its scope.
BROWSER = "kibic.browser"
_NEW_BROWSER = "kibic.new_browser"
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


class Browser(NamedTuple):
    """A browser's cookie, known or about to be given.

    `device` is its fingerprint. `key` is that under which its player is stored, and `face` the one that
    they have chosen, if any.
    """

    secret: str
    device: str
    key: str
    face: str | None = None

    def remember(self, request: Request, response: Response) -> None:
        """Set the cookie on `response`, or renew it."""
        public_url = settings_of(request).public_url or ""
        response.set_cookie(
            COOKIE,
            self.secret,
            max_age=COOKIE_SECONDS,
            path=request.scope.get("root_path") or "/",
            secure=request.scope["scheme"] == "https" or public_url.startswith("https:"),
            httponly=True,
            samesite="lax",
        )


def browser_of(connection: HTTPConnection) -> Browser:
    """Return the request's browser, with a new secret if it brought no valid cookie."""
    if known := _known_browser(connection):
        return known
    secret = new_secret()
    device = fingerprint(secret)
    new: Browser = connection.scope.setdefault(_NEW_BROWSER, Browser(secret, device, device))
    return new


def caller_of(connection: HTTPConnection) -> Caller:
    """Return the fingerprints of the request's token and cookie."""
    # Other schemes belong to a proxy that asks for a password.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    bearer = fingerprint(token.strip()) if scheme.lower() == "bearer" else None
    browser = _known_browser(connection)
    return Caller(bearer, browser.key, browser.device) if browser else Caller(bearer)


def check_token(room: Room, caller: Caller) -> None:
    """Refuse a token that this table does not know. An unknown cookie is no error, but an onlooker's.

    A try at the deal of the day has no onlookers, since they would see the cards.
    """
    if caller.token is not None and room.recognise(caller) is None:
        raise HttpRefusal("bad_token", "This token does not belong to anyone at this table.", 401)
    if room.daily is not None and room.recognise(caller) is None:
        raise HttpRefusal("private", "Nobody can watch another player's deal of the day.", 403)


def _known_browser(connection: HTTPConnection) -> Browser | None:
    if BROWSER not in connection.scope:
        raise StoreDown
    browser: Browser | None = connection.scope[BROWSER]
    return browser


def cookie_of(connection: HTTPConnection) -> str | None:
    """Return the secret in the request's cookie, if it has the right form."""
    secret = connection.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None
