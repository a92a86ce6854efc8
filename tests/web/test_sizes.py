"""Every part of a request is bounded before any work is done on it."""

import socket
import unicodedata

import pytest
from fastapi.routing import iter_route_contexts
from support.finished import blundered_game, keep
from support.players import PATIENCE, http, refusal

import kibic
from kibic.records import read_record, writing
from kibic.storage.database import Database
from kibic.web import sizes
from kibic.web.app import create_app
from kibic.web.settings import Settings


def pile(count):
    """Accents in the order that takes longest to normalise."""
    return "a" + "\u0301" * count + "\u0316" * count


def routes_with_bodies():
    routes = iter_route_contexts(create_app(Settings(), Database("never-opened.db")).routes)
    return [(method, route.path) for route in routes for method in (route.methods or set()) - {"GET", "HEAD"}]


def test_every_route_has_a_body_limit_of_its_own_and_is_held_to_it(server):
    routes = routes_with_bodies()
    assert ("POST", "/api/scorepad") in routes
    assert [path for _, path in routes if sizes.listed_body_limit(path) is None] == []
    for method, path in routes:
        body = b" " * (sizes.listed_body_limit(path) + 1)
        assert refusal(http.request(method, server.url + path, content=body)) == (413, "too_large"), path


def test_a_pile_of_accents_in_a_retry_is_refused(server):
    url = f"{server.url}/api/matches/{keep(server, blundered_game(), ['steady', 'steady'])}/retry"
    wish = {"ply": 0, "seat": 0}
    assert refusal(http.post(url, json=wish | {"name": pile(40_000)})) == (413, "too_large")
    assert refusal(http.post(url, json=wish | {"name": pile(1000)})) == (422, "name_too_long")
    assert http.post(url, json=wish | {"name": "Anna"}).status_code == 200


def test_a_pile_of_accents_in_a_record_is_not_normalised():
    note = read_record(f'[Note "{pile(900)}"]\n' + blundered_game().record()).notes["Note"]
    assert note == pile(900) != unicodedata.normalize("NFC", note)


def test_long_addresses_and_headers_are_refused(server):
    url = f"{server.url}/api/codes/"
    assert refusal(http.get(url + "1" * sizes.ADDRESS_BYTES)) == (414, "too_large")
    assert refusal(http.get(url + "1?" + "a&" * (sizes.ADDRESS_BYTES // 2))) == (414, "too_large")
    for name in ("Cookie", "Authorization", "Accept-Language"):
        assert refusal(http.get(url + "1", headers={name: "x" * sizes.HEADER_BYTES})) == (431, "too_large")


@pytest.mark.parametrize("beginning", [b"GET /", b"GET / HTTP/1.1\r\nCookie: "])
def test_a_head_that_never_ends_is_cut_off(server, beginning):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        connection.sendall(beginning.ljust(2 * (sizes.ADDRESS_BYTES + sizes.HEADER_BYTES) + 1, b"x"))
        assert connection.recv(12) == b"HTTP/1.1 400"


def test_a_long_matchs_record_can_be_uploaded_again(server):
    game = kibic.new_game("fortuna", players=5, seed=1, rules={"deals": 100})
    assert game.playout(1, 12_000) > 10_000
    family = "👨‍👩‍👧‍👦" * 30
    match = keep(server, game, [(family, "cookie"), *["steady"] * 4])
    file = http.get(f"{server.url}/api/matches/{match}/record").raise_for_status().content
    upload = http.post(f"{server.url}/api/records", content=file)
    assert upload.status_code == 200, upload.text


def test_a_record_too_large_to_read_leaves_out_its_shuffles(monkeypatch):
    game = kibic.new_game("fortuna", players=2, seed=1)
    game.playout(1, 300)
    monkeypatch.setattr(writing, "LARGEST_RECORD", len(game.record()) - 1)
    file = writing.readable_file(read_record(game.record()))
    assert len(file) <= writing.LARGEST_RECORD
    assert kibic.from_record(file).position() == game.position()
