"""Running the application: the listening socket, the logs and uvicorn."""

import asyncio
import errno
import logging
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from fastapi import FastAPI

from kibic.web.garbage_collection import collect_in_small_steps, tune_collector
from kibic.web.limits import FRAME_BYTES
from kibic.web.sizes import BoundedHttpProtocol
from kibic.web.socket_protocol import SocketProtocol

HEARTBEAT_SECONDS = 15
SHUTDOWN_SECONDS = 10


class CannotListen(Exception):
    """The message is one line that says what to do."""


def listen(host: str, port: int) -> socket.socket:
    """Return a listening socket. Port 0 takes any free one. Raises `CannotListen`."""
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address[:2], family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        if number == errno.EADDRINUSE:
            advice = "it is in use. If that is Kibic, open it in your browser; or choose another with --port."
        elif number == errno.EACCES:
            advice = "that is not permitted. Choose one above 1023 with --port."
        else:
            advice = "that is not an address of this machine. Check --host."
        raise CannotListen(f"Cannot listen on {host} port {port}: {advice}") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for unsent data, which a client that has stopped reading would hold for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, 60_000)
    return listener


def set_up_logs(level: str) -> None:
    """Log Kibic's own messages from `level` up, and only the libraries' warnings."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", datefmt="%Y-%m-%d %H:%M:%S")
    # Only ours: below warnings, the libraries log addresses of tables, headers and frames.
    logging.getLogger("kibic").setLevel(level.upper())
    logging.getLogger("uvicorn.error").setLevel(logging.WARNING)


def run(app: FastAPI, listener: socket.socket, trusted_proxies: str, on_ready: Callable[[], None]) -> None:
    """Serve until SIGINT or SIGTERM, then finish what was begun and return."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            tune_collector()
            self.collecting = asyncio.create_task(collect_in_small_steps())
            on_ready()

    config = uvicorn.Config(
        app,
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=trusted_proxies,
        http=BoundedHttpProtocol,
        ws=SocketProtocol,
        ws_max_size=FRAME_BYTES,
        # Messages are about a kilobyte, and a compressor would cost each socket far more than it holds now.
        ws_per_message_deflate=False,
        ws_ping_interval=HEARTBEAT_SECONDS,
        ws_ping_timeout=HEARTBEAT_SECONDS,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
    )
    _allow_many_sockets()
    # Having shut down, uvicorn raises the signal again, which would skip closing the database.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        Server(config).run([listener])


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (10_240 if most == resource.RLIM_INFINITY else most, most)
            )
