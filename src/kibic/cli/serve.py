"""`kibic serve`, and plain `kibic`."""

import os
import re
import sys
import threading
from datetime import UTC, tzinfo
from enum import StrEnum
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from kibic.cli.database import DatabaseOption, default_database
from kibic.cli.failing import fail

DEFAULT_PORT = 5010


class Switch(StrEnum):
    on = "on"
    off = "off"


class LogLevel(StrEnum):
    info = "info"
    warning = "warning"
    error = "error"


def serve(
    host: Annotated[str, Option(envvar="KIBIC_HOST", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, Option(envvar="KIBIC_PORT", min=0, max=65535, help="0 picks a free one.")
    ] = DEFAULT_PORT,
    lan: Annotated[bool, Option("--lan", envvar="KIBIC_LAN", help="Serve the whole home network.")] = False,
    db: DatabaseOption = None,
    browser: Annotated[bool, Option(envvar="KIBIC_BROWSER", help="Open the browser.")] = True,
    public_url: Annotated[
        str | None, Option(envvar="KIBIC_PUBLIC_URL", help="The address that people use, with any sub-path.")
    ] = None,
    root_path: Annotated[
        str | None, Option(envvar="KIBIC_ROOT_PATH", help="The sub-path, if there is no --public-url.")
    ] = None,
    trusted_proxies: Annotated[
        str,
        Option(envvar="KIBIC_TRUSTED_PROXIES", help="Whose X-Forwarded-* to believe: addresses or networks."),
    ] = "",
    keep_days: Annotated[
        float, Option(envvar="KIBIC_KEEP_DAYS", min=0, help="Delete tables unused this long. 0: never.")
    ] = 90,
    idle_seconds: Annotated[
        float, Option(envvar="KIBIC_IDLE_SECONDS", min=0.5, help="A table with nobody there leaves memory.")
    ] = 30,
    thinkers: Annotated[
        int | None,
        Option(envvar="KIBIC_THINKERS", min=1, help="Processes for master bots.", show_default="cores - 1"),
    ] = None,
    public_play: Annotated[
        Switch, Option(envvar="KIBIC_PUBLIC_PLAY", case_sensitive=False, help="Quick play and listed tables.")
    ] = Switch.on,
    contact: Annotated[
        str, Option(envvar="KIBIC_CONTACT", help="How to reach you, for the privacy page.")
    ] = "",
    time_zone: Annotated[
        str, Option(envvar="KIBIC_TIME_ZONE", help="For the deal of the day, such as Europe/Budapest.")
    ] = "UTC",
    rate_limits: Annotated[Switch, Option(envvar="KIBIC_RATE_LIMITS", case_sensitive=False)] = Switch.on,
    metrics: Annotated[bool, Option("--metrics", envvar="KIBIC_METRICS", help="Serve /metrics.")] = False,
    log_level: Annotated[LogLevel, Option(envvar="KIBIC_LOG_LEVEL", case_sensitive=False)] = LogLevel.info,
) -> None:
    """Serve the games."""
    from kibic.storage.database import Database, Unusable
    from kibic.web import serving
    from kibic.web.app import create_app
    from kibic.web.settings import Settings

    if public_url and not re.fullmatch(r"https?://[^/\s?#]+[^\s?#]*", public_url):
        fail("--public-url must look like https://example.org or https://example.org/kibic.")
    settings = Settings(
        host="0.0.0.0" if lan else host,
        lan=lan,
        public_url=public_url.rstrip("/") if public_url else None,
        root_path=_sub_path(urlsplit(public_url).path if public_url else root_path or ""),
        rate_limits=rate_limits is Switch.on,
        metrics=metrics,
        public_play=public_play is Switch.on,
        contact=contact.strip(),
        time_zone=_zone_named(time_zone),
        keep_days=keep_days,
        idle_seconds=idle_seconds,
        thinkers=thinkers or max(1, min(8, (os.cpu_count() or 1) - 1)),
    )
    serving.set_up_logs(log_level)
    try:
        listener = serving.listen(settings.host, port)
        database = Database.open(db or default_database(), alone=True)
    except (serving.CannotListen, Unusable) as error:
        fail(str(error))

    def on_ready() -> None:
        url = greet(settings.host, listener.getsockname()[1], settings.root_path, lan)
        print(f"Games are kept in {database}. Press Ctrl+C to stop.", flush=True)
        if browser:
            _open_browser(url)

    try:
        serving.run(create_app(settings, database), listener, trusted_proxies, on_ready)
    finally:
        database.close()


def _zone_named(name: str) -> tzinfo:
    from zoneinfo import ZoneInfo, available_timezones

    wanted = "_".join(name.lower().split())
    if wanted == "utc":
        return UTC
    known = {zone.lower(): zone for zone in available_timezones()}
    if wanted not in known:
        fail(f"There is no time zone {name!r}. --time-zone takes a name such as Europe/Budapest, or UTC.")
    return ZoneInfo(known[wanted])


def _sub_path(path: str) -> str:
    if not re.fullmatch(r"[\w./~-]*", path, re.ASCII):
        fail("The sub-path may hold only letters, digits and - _ . ~ /")
    return f"/{path.strip('/')}".rstrip("/")


def greet(host: str, port: int, root: str, lan: bool) -> str:
    """Say where the server is, and return its address for this machine's browser."""
    import segno

    from kibic.web.addresses import EVERY_INTERFACE, is_loopback, lan_addresses

    name = "127.0.0.1" if host in EVERY_INTERFACE else f"[{host}]" if ":" in host else host
    url = f"http://{name}:{port}{root}/"
    print(f"Kibic is at {url}")
    if lan:
        shared = [f"http://{address}:{port}{root}/" for address in lan_addresses()]
        if shared:
            print(f"On your network: {' or '.join(shared)}")
            segno.make_qr(shared[0]).terminal(
                compact=(sys.stdout.encoding or "").lower() == "utf-8", border=2
            )
        else:
            print("This machine seems to be on no network, so nobody else can reach it yet.")
    elif is_loopback(host):
        print("Only this machine can reach it. To play with others at home, start it with --lan.")
    return url


def _open_browser(url: str) -> None:
    import webbrowser

    # With no screen, a text browser would take the terminal over.
    if sys.platform != "linux" or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"}:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
