"""The Content-Security-Policy: a page loads and reaches nothing but its own server."""

import base64
import hashlib
import re
from functools import lru_cache

from kibic.web.files import STATIC

# The only script that stands in a page itself.
INLINE_SCRIPT = "".join(
    (STATIC / "js/start" / name).read_text("utf-8") for name in ("check.js", "early-socket.js")
)
_INLINE_SCRIPT_HASH = base64.b64encode(hashlib.sha256(INLINE_SCRIPT.encode()).digest()).decode()
# A policy cannot name an IPv6 address. Such a page falls back on HTTP where 'self' is not enough.
_HOST = re.compile(r"[a-z0-9.-]{1,253}(:[0-9]{1,5})?")


@lru_cache(maxsize=16)
def content_security_policy(*hosts: str | None) -> str:
    """Return the policy for a page that is served from one of these hosts."""
    # Safari 15 does not count a socket as 'self', and Firefox 115 holds <use href> to default-src.
    named = sorted({host for host in hosts if host and _HOST.fullmatch(host)})
    sockets = "".join(f" ws://{host} wss://{host}" for host in named)
    return (
        f"default-src 'self'; script-src 'self' 'sha256-{_INLINE_SCRIPT_HASH}'; connect-src 'self'{sockets}; "
        "object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
