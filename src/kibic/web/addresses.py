"""The address at which other people can reach this server."""

import ipaddress
from typing import NamedTuple

import ifaddr
from starlette.requests import HTTPConnection, Request

from kibic.web.app_state import settings_of

EVERY_INTERFACE = ("0.0.0.0", "::")
VIRTUAL_ADAPTERS = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "wg",
    "hyper-v",
    "virtual",
)


class Address(NamedTuple):
    """The server's URL, and whether it works only on the server's own machine."""

    url: str
    local_only: bool


def is_loopback(host: str) -> bool:
    """Whether a host name or address means this machine alone."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the home network first. Connects nowhere."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for text in (ip.ip for ip in adapter.ips if isinstance(ip.ip, str)):
            address = ipaddress.ip_address(text)
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not address.is_private, not text.startswith("192.168."), text))
    return [text for *_, text in sorted(ranked)]


def shareable_address(request: Request) -> Address:
    """Return the address for invitations: the public URL, or else the request's own.

    With `--lan`, the home network's address replaces localhost, unless the request was passed on from
    outside a container, whose own address nobody can reach.
    """
    settings = settings_of(request)
    if settings.public_url:
        return Address(settings.public_url, False)
    url = request.url
    local = is_loopback(url.hostname or "") or url.hostname in EVERY_INTERFACE
    direct = is_loopback((request.scope.get("server") or ("",))[0])
    if local and direct and settings.lan and (addresses := lan_addresses()):
        url, local = url.replace(hostname=addresses[0]), False
    return Address(f"{url.scheme}://{url.netloc}{settings.root_path}", local)


def root_of(request: Request) -> str:
    """The path that the app is served under, with no slash at its end."""
    return str(request.scope.get("root_path", "")).rstrip("/")


def route_path(connection: HTTPConnection) -> str:
    """Return the request's path without the sub-path that the server is under."""
    return str(connection.scope["path"]).removeprefix(connection.scope.get("root_path", ""))


def site_url(request: Request) -> str:
    """The app's whole address, with no slash at its end."""
    own = f"{request.scope['scheme']}://{request.headers.get('host', '')}{root_of(request)}"
    return settings_of(request).public_url or own
