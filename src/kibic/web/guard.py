"""What every request passes first: the sub-path, its origin, its rate and size, and the safety headers."""

from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import MAX_BODY_SIZE_SCOPE_KEY, RequestBodyLimitMiddleware
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kibic.web import limits, sizes
from kibic.web.addresses import route_path
from kibic.web.errors import HttpRefusal
from kibic.web.policy import content_security_policy
from kibic.web.refusals import answer_failure
from kibic.web.settings import Settings

SAFETY_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    # A table's address lets anyone in, so other sites must not learn it.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Guard:
    """ASGI middleware that refuses a request before any route sees it, and adds the safety headers."""

    def __init__(self, app: ASGIApp, settings: Settings, limiter: limits.Limiter) -> None:
        self._app = app
        self._root = settings.root_path
        self._public_host = urlsplit(settings.public_url).netloc.lower() if settings.public_url else None
        self._limiter = limiter

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        self._enter_root(scope)
        connection = Request(scope, receive) if scope["type"] == "http" else HTTPConnection(scope)
        if scope["type"] == "http":
            host = connection.headers.get("host", "").lower()
            send = _with_safety_headers(send, content_security_policy(host, self._public_host))
        app = self._app
        try:
            self._limiter.spend(limits.REQUESTS, limits.client_of(scope))
            sizes.check_head(scope)
            if scope.get("method") not in ("GET", "HEAD"):
                self._check_origin(connection)
                if isinstance(connection, Request):
                    limit = sizes.listed_body_limit(route_path(connection)) or sizes.UNLISTED_BODY_BYTES
                    app = RequestBodyLimitMiddleware(self._after_body, limit)
            await app(scope, receive, send)
        except HttpRefusal as refusal:
            await (await answer_failure(connection, refusal))(scope, receive, send)

    async def _after_body(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Read the body before any route runs. Starlette alone would let one that needs no body act."""
        try:
            unread = [{"type": "http.request", "body": await Request(scope, receive).body()}]
        except HTTPException:
            raise sizes.too_large(scope[MAX_BODY_SIZE_SCOPE_KEY]) from None
        except ClientDisconnect:
            return

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        await self._app(scope, receive_again, send)

    def _enter_root(self, scope: Scope) -> None:
        """A proxy may pass the sub-path on or strip it."""
        if self._root:
            path = scope["path"]
            if path == self._root:
                scope["path"] = path + "/"
            elif not path.startswith(self._root + "/"):
                scope["path"] = self._root + path
            scope["root_path"] = self._root

    def _check_origin(self, connection: HTTPConnection) -> None:
        # Browsers name the origin on every such request, and no page can add a token to one across sites.
        origin = connection.headers.get("origin")
        if origin is None or connection.headers.get("authorization", "").lower().startswith("bearer "):
            return
        host = origin.lower().partition("://")[2]
        if not host or host not in (connection.headers.get("host", "").lower(), self._public_host):
            raise HttpRefusal("foreign_origin", "This request came from another site.", 403)


def _with_safety_headers(send: Send, policy: str) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.setdefault("Content-Security-Policy", policy)
            for name, value in SAFETY_HEADERS.items():
                headers.setdefault(name, value)
        await send(message)

    return sending
