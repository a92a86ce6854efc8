"""How large a request may be. Each part is measured before anything reads it."""

from starlette.routing import compile_path
from starlette.types import Scope
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from kibic.web.errors import HttpRefusal

KB = 1024
ADDRESS_BYTES = 8 * KB
# Other programs on localhost add their cookies to ours.
HEADER_BYTES = 32 * KB
# For a path that is not listed below. A test fails if a route that takes a body has only this.
UNLISTED_BODY_BYTES = 1 * KB
TABLE_BODY_BYTES = 16 * KB
# The first path that matches counts.
BODY_BYTES = {
    "/api/tables{rest:path}": TABLE_BODY_BYTES,
    "/api/matches/{id}/retry": TABLE_BODY_BYTES,
    "/api/matches/{id}/reviews/{seat}": 1 * KB,
    "/api/matches/{id}/reviews/{seat}/mistakes/{rest:path}": TABLE_BODY_BYTES,
    "/api/puzzles/{rest:path}": TABLE_BODY_BYTES,
    "/api/me/games{rest:path}": 1 * KB,
    "/api/quick-play": TABLE_BODY_BYTES,
    "/api/me/blocks{rest:path}": 1 * KB,
    "/api/reports": TABLE_BODY_BYTES,
    "/api/me/alerts": 4 * KB,
    "/api/daily/{game}": 1 * KB,
    "/api/me/daily-name": 1 * KB,
    "/api/me/leaderboard": 1 * KB,
    "/api/records": 2048 * KB,
    "/api/scorepad": 256 * KB,
    "/api/me/scorepad": 256 * KB,
    "/api/me": 4 * KB,
    "/api/me/claim{rest:path}": 1 * KB,
    "/api/me/link": 1 * KB,
    "/api/me/recovery-code": 1 * KB,
    "/api/me/devices/{id}": 1 * KB,
    "/api/me/preferences": 128 * KB,
    "/api/me/scorepad/spares/{id}": 1 * KB,
    "/api/scorepad/melds": 2 * KB,
    "/api/lessons/{rest:path}": 4 * KB,
    "/api/games/{game}/form": TABLE_BODY_BYTES,
    "/api/language/{language}": 1 * KB,
}
_PATTERNS = [(compile_path(path)[0], limit) for path, limit in BODY_BYTES.items()]


def listed_body_limit(path: str) -> int | None:
    """Return the most bytes of body that the route at this path takes, or None if it is not listed."""
    return next((limit for pattern, limit in _PATTERNS if pattern.match(path)), None)


def too_large(limit: int, status: int = 413) -> HttpRefusal:
    """Return the refusal for a part of a request that has more than `limit` bytes."""
    return HttpRefusal("too_large", "That is too large. The limit is {limit} kB.", status, limit=limit // KB)


def check_head(scope: Scope) -> None:
    """Refuse a request whose address or headers are too long."""
    if len(scope["path"]) + len(scope["query_string"]) > ADDRESS_BYTES:
        raise too_large(ADDRESS_BYTES, 414)
    if sum(len(name) + len(value) + 4 for name, value in scope["headers"]) > HEADER_BYTES:
        raise too_large(HEADER_BYTES, 431)


class BoundedHttpProtocol(HttpToolsProtocol):
    """Ends a connection whose headers go on and on. The parser would keep all of them in memory."""

    _held = 0

    def data_received(self, data: bytes) -> None:
        self._held += len(data)
        super().data_received(data)
        if self._held > 2 * (ADDRESS_BYTES + HEADER_BYTES) and not self.transport.is_closing():
            self.send_400_response("The request's headers are too large.")

    def on_headers_complete(self) -> None:
        self._held = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)
