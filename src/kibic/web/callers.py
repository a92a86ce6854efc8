"""Who is asking: a bearer token for programs, one HttpOnly cookie for all of a browser's tables."""

import re
from typing import NamedTuple

from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from kibic.tables.keys import Caller, fingerprint, new_secret
from kibic.tables.room import Room
from kibic.web.errors import HttpRefusal

COOKIE = "kibic_browser"
COOKIE_SECONDS = 400 * 24 * 3600
_SECRET = re.compile(r"[\w-]{43}", re.ASCII)


class Browser(NamedTuple):
    """A browser's cookie, known or about to be given."""

    secret: str

    @property
    def key(self) -> str:
        """The fingerprint under which this browser is stored."""
        return fingerprint(self.secret)

    def remember(self, request: Request, response: Response) -> None:
        """Set the cookie on `response`, or renew it."""
        public_url = request.app.state.settings.public_url or ""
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
    return Browser(_cookie(connection) or new_secret())


def caller_of(connection: HTTPConnection) -> Caller:
    """Return the fingerprints of the request's token and cookie."""
    # Other schemes belong to a proxy that asks for a password.
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    cookie = _cookie(connection)
    return Caller(
        fingerprint(token.strip()) if scheme.lower() == "bearer" else None,
        fingerprint(cookie) if cookie else None,
    )


def check_token(room: Room, caller: Caller) -> None:
    """Refuse a token that this table does not know. An unknown cookie is no error, but an onlooker's."""
    if caller.token is not None and room.recognise(caller) is None:
        raise HttpRefusal("bad_token", "This token does not belong to anyone at this table.", 401)


def _cookie(connection: HTTPConnection) -> str | None:
    secret = connection.cookies.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None
