"""The browsers' push services, which are the only hosts that the server ever posts to."""

import re

LONGEST_ENDPOINT = 2000

_HOSTS = (
    r"fcm\.googleapis\.com",  # Chrome, Samsung Internet, Opera and others
    r"jmt17\.google\.com",  # the same service, as Chromium's other builds address it
    r"updates\.push\.services\.mozilla\.com",
    r"(?:[a-z0-9-]{1,63}\.){1,3}push\.apple\.com",
    r"[a-z0-9-]{1,63}\.notify\.windows\.com",  # Edge
)
# The whole address is matched, so no user name, port, space or backslash can make a parser see another host.
_ENDPOINT = re.compile(rf"(https://(?:{'|'.join(_HOSTS)}))/[A-Za-z0-9._~%:/?=&+-]+")


def service_of(endpoint: str) -> str | None:
    """Return the origin of the push service that this address is at. None for any other address."""
    found = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= LONGEST_ENDPOINT else None
    return found[1] if found else None
