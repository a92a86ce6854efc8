"""A client of the protocol in docs/protocol.md: requests go by HTTP, and changes come on the socket."""

import json
import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlsplit

import httpx
from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import connect

from kibic.locales import Translator
from kibic.terminal.errors import CommandError

Message = dict[str, Any]

TIMEOUT_SECONDS = 10
LONGEST_WAIT_SECONDS = 5.0
LARGEST_MESSAGE = 2**24
TABLE_GONE = 4404
LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Link:
    """A table's address, as the waiting room gives it; a seat link also has a `secret`."""

    server: str
    table: str
    secret: str | None

    @staticmethod
    def read(text: str, t: Translator) -> "Link":
        """Parse a typed link. Raises CommandError if it is not a table's."""
        text = text.strip()
        with suppress(ValueError, httpx.InvalidURL):
            url = urlsplit(text if "://" in text else f"http://{text}")
            path = re.fullmatch(r"(.*?)/(?:t|api/tables)/([a-zA-Z0-9]+)/?", url.path)
            if url.scheme in ("http", "https") and url.hostname and url.port != 0 and path:
                server = str(httpx.URL(f"{url.scheme}://{url.netloc}{path[1]}")).rstrip("/")
                return Link(server, path[2].lower(), parse_qs(url.fragment).get("seat", [None])[0])
        raise CommandError(
            t.gettext(
                "That is not a table's link. One looks like {example}", example="https://example.org/t/abc123"
            )
        )


def retry_delays() -> Iterator[float]:
    """Pauses between tries: short at first, and then no longer than a player would bear."""
    wait = 0.2
    while True:
        yield wait
        wait = min(2 * wait, LONGEST_WAIT_SECONDS)


class Client:
    """The connection of one person or bot to one table."""

    def __init__(self, link: Link, t: Translator) -> None:
        self.link = link
        self.t = t
        self._url = f"{link.server}/api/tables/{link.table}"
        self._headers = {"Accept-Language": t.language}
        # A proxy named in the environment cannot reach this machine's own server.
        self._direct = httpx.URL(link.server).host in LOOPBACK
        self._http = httpx.Client(trust_env=not self._direct)

    def enter(self, name: str, program: bool) -> Message:
        """Join the table, or take over the seat of a seat link. Returns the table."""
        if self.link.secret is None:
            admission = self.post("join", name=name, program=program)
        else:
            admission = self.post("claim", secret=self.link.secret)
        if not admission.get("token"):
            raise self._not_kibic()
        self._headers["Authorization"] = f"Bearer {admission['token']}"
        return self._request("GET", self._url, None, TIMEOUT_SECONDS)

    def post(self, action: str, **body: object) -> Message:
        """Send one of the table's actions and return the answer. Raises CommandError if it fails."""
        return self._request("POST", f"{self._url}/{action}", body, TIMEOUT_SECONDS)

    def leave(self) -> None:
        """Give up the place. If the server cannot be told, the others see an absent player."""
        if "Authorization" in self._headers:
            with suppress(CommandError):
                self._request("POST", f"{self._url}/leave", {}, 2)

    def messages(self, history: bool = False) -> Iterator[Message]:
        """The socket's messages, with `{"type": "offline"}` and `"online"` round each break in it.

        It reconnects for as long as it takes, and ends only by raising CommandError when the place is gone.
        """
        offline, pauses = False, retry_delays()
        url = f"ws{self._url.removeprefix('http')}/socket{'?history=true&increments=true' * history}"
        events: list[object] = []
        while True:
            try:
                with connect(
                    url,
                    additional_headers=self._headers,
                    proxy=None if self._direct else True,
                    ping_interval=TIMEOUT_SECONDS,
                    ping_timeout=TIMEOUT_SECONDS,
                    close_timeout=1,
                    max_size=LARGEST_MESSAGE,
                    max_queue=None,  # While a bot thinks, pings must still be read and answered.
                ) as socket:
                    for message in map(json.loads, socket):
                        if message["type"] == "table" and message["member"] is None:
                            raise self._place_lost()
                        if message["type"] == "table" and offline:
                            offline, pauses = False, retry_delays()
                            yield {"type": "online"}
                        if "history" in message:
                            # An older server knows no increments, and sends the whole history each time.
                            events = events[: message.get("history_from", 0)] + message["history"]
                            message["history"] = events
                        yield message
            except InvalidStatus as error:
                if error.response.status_code == httpx.codes.UNAUTHORIZED:
                    raise self._place_lost() from None
            except (OSError, WebSocketException) as error:
                if getattr(getattr(error, "rcvd", None), "code", None) == TABLE_GONE:
                    raise CommandError(self.t.gettext("This table no longer exists.")) from None
            if not offline:
                offline = True
                yield {"type": "offline"}
            time.sleep(next(pauses))

    def _request(self, method: str, url: str, body: object, timeout: float) -> Message:
        content = None if body is None else json.dumps(body)  # As ASCII: a typed name may be ill-encoded.
        headers = self._headers | {"Content-Type": "application/json"}
        try:
            response = self._http.request(method, url, content=content, headers=headers, timeout=timeout)
        except httpx.HTTPError as error:
            where, cause = httpx.URL(url).netloc.decode(), str(error) or type(error).__name__
            sentence = self.t.gettext("Cannot reach {server} ({cause}).", server=where, cause=cause)
            raise CommandError(sentence, "offline", temporary=True) from None
        self._http.cookies.clear()
        temporary = response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS
        with suppress(ValueError, LookupError, TypeError):
            answer = dict(response.json())
            if response.is_success:
                return answer
            raise CommandError(answer["message"], answer["code"], temporary)
        raise self._not_kibic(temporary)

    def _not_kibic(self, temporary: bool = False) -> CommandError:
        return CommandError(self.t.gettext("No Kibic server answers at this link."), temporary=temporary)

    def _place_lost(self) -> CommandError:
        return CommandError(self.t.gettext("You no longer have a place at this table."), "place_lost")
