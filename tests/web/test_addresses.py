from types import SimpleNamespace

import ifaddr
import pytest
from starlette.requests import Request

from kibic.cli.serve import greet
from kibic.web.addresses import lan_addresses, shareable_address
from kibic.web.settings import Settings


@pytest.fixture(autouse=True)
def interfaces(monkeypatch):
    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth1": "169.254.3.3", "wlan0": "192.168.1.23"}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name), ifaddr.IP(("fe80::1", 0, 2), 64, name)])
        for name, address in found.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_home_network_comes_first():
    assert lan_addresses() == ["192.168.1.23", "172.17.0.1"]


def test_lan_prints_the_address_and_its_qr_code(capsys):
    assert greet("0.0.0.0", 5010, "", lan=True) == "http://127.0.0.1:5010/"
    printed = capsys.readouterr().out
    assert "On your network: http://192.168.1.23:5010/" in printed
    assert len(printed.splitlines()) > 14


@pytest.mark.parametrize(
    ("settings", "asked_at", "expected"),
    [
        (Settings(), "localhost:5010", ("http://localhost:5010", True)),
        (Settings(), "[::1]:5010", ("http://[::1]:5010", True)),
        (Settings(host="0.0.0.0"), "localhost:8080", ("http://localhost:8080", True)),
        (Settings(lan=True), "127.0.0.1:5010", ("http://192.168.1.23:5010", False)),
        (Settings(lan=True), "cards.local:5010", ("http://cards.local:5010", False)),
        (Settings(public_url="https://example.org/k"), "127.0.0.1", ("https://example.org/k", False)),
    ],
)
def test_a_link_is_one_that_others_can_open(settings, asked_at, expected):
    assert address_for(settings, asked_at, arrived_at="127.0.0.1") == expected


@pytest.mark.parametrize("lan", [False, True])
@pytest.mark.parametrize(("asked_at", "local_only"), [("localhost:5010", True), ("192.168.1.9:80", False)])
def test_a_containers_own_address_is_never_given_out(lan, asked_at, local_only):
    address = address_for(Settings(host="0.0.0.0", lan=lan), asked_at, arrived_at="172.17.0.1")
    assert address == (f"http://{asked_at}", local_only)


def address_for(settings, asked_at, arrived_at):
    app = SimpleNamespace(state=SimpleNamespace(settings=settings))
    scope = {"type": "http", "path": "/", "query_string": b"", "headers": [(b"host", asked_at.encode())]}
    return shareable_address(Request({**scope, "app": app, "server": (arrived_at, 5010)}))
