"""Origins, cookies, headers and the stated limits."""

import socket as sockets
from contextlib import ExitStack

import pytest
from support.manual_clock import ManualClock
from support.players import Player, as_browser, eventually, host, http, metric, refusal
from support.server import Server
from websockets.exceptions import ConnectionClosed, InvalidStatus

from kibic.live.audience import MAX_ONLOOKER_SOCKETS, MAX_SOCKETS_PER_SEAT
from kibic.web import limits, sizes
from kibic.web.errors import HttpRefusal

NEW_TABLE = {"game": "makao", "players": 2, "name": "Host"}


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """Each test that uses up an allowance comes from its own address, by way of a trusted proxy."""
    settings = {"KIBIC_RATE_LIMITS": "on", "KIBIC_TRUSTED_PROXIES": "127.0.0.1", "KIBIC_METRICS": "1"}
    with Server(tmp_path_factory.mktemp("limited"), settings) as server:
        yield server
    assert "Traceback" not in server.log()


def test_the_cookie_is_hidden_from_scripts_and_other_sites(server):
    cookie = http.post(f"{server.url}/api/tables", json=NEW_TABLE).headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie
    assert "secure" not in cookie  # A home network is plain HTTP.


@pytest.mark.parametrize("origin", ["http://other.example", "null", "http://127.0.0.1:1", ""])
def test_another_site_cannot_use_the_cookie(server, origin):
    browser = as_browser(server, http.post(f"{server.url}/api/tables", json=NEW_TABLE))
    with browser.socket() as socket:
        assert socket.next()["seat"] == 0
    browser.headers["Origin"] = origin
    assert refusal(browser.post("start")) == (403, "foreign_origin")
    with pytest.raises(InvalidStatus, match="403"), browser.socket():
        pass
    assert browser.look()["status"] == "waiting"


def test_a_token_opens_only_its_own_table(server):
    wrong = Player(server, host(server).table, host(server).token)
    assert refusal(http.get(wrong.url, headers=wrong.headers)) == (401, "bad_token")
    with pytest.raises(InvalidStatus, match="401"), wrong.socket():
        pass


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/css/base.css", "/api/tables/x"])
def test_every_answer_has_a_strict_policy(server, path):
    policy = http.get(server.url + path).headers["content-security-policy"]
    assert policy.startswith("default-src 'self'; script-src 'self' 'sha256-")
    assert "unsafe" not in policy


def test_static_files_are_compressed_and_revalidated(server):
    first = http.get(f"{server.url}/static/css/base.css")
    assert first.headers["content-encoding"] == "gzip"
    assert http.get(first.url, headers={"If-None-Match": first.headers["etag"]}).status_code == 304


def test_metrics_are_off_by_default(server):
    assert http.get(f"{server.url}/metrics").status_code == 404


def test_sizes_past_their_limits_are_refused(server):
    me = host(server)
    assert refusal(me.post("chat", text="x" * sizes.TABLE_BODY_BYTES)) == (413, "too_large")
    unannounced = http.post(f"{me.url}/chat", content=iter([b" " * 9000] * 2), headers=me.headers)
    assert refusal(unannounced) == (413, "too_large")
    me.do("chat", text="ő" * limits.CHAT_LENGTH)
    assert refusal(me.post("chat", text="x" * (limits.CHAT_LENGTH + 1))) == (422, "chat_too_long")
    me.do("rename", name="ő" * limits.NAME_LENGTH)
    assert refusal(me.post("rename", name="x" * (limits.NAME_LENGTH + 1))) == (422, "name_too_long")
    with me.socket() as socket:
        socket.send(move="x" * limits.FRAME_BYTES)
        with pytest.raises(ConnectionClosed, match="1009"):
            socket.until(type="refusal")


def test_a_route_that_needs_no_body_does_not_act_on_one_that_is_too_large(server):
    me = host(server)
    answer = me.post("start", padding="x" * sizes.TABLE_BODY_BYTES)
    assert refusal(answer) == (413, "too_large")
    assert "16 kB" in answer.json()["message"]
    assert me.look()["status"] == "waiting"


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff", b'{"game": "chess"}', b"[" * 9000, b'{"game": "\\ud800"}']
)
def test_a_malformed_body_is_refused(server, body):
    answer = http.post(f"{server.url}/api/tables", content=body, headers={"Content-Type": "application/json"})
    assert refusal(answer) in [(400, "bad_request"), (422, "bad_request")]


def test_twenty_players_fit_behind_one_router(limited):
    first = host(limited, players=20)
    code = first.look()["code"]
    with ExitStack() as tabs:
        for seat in range(1, 20):
            assert http.get(f"{limited.url}/api/codes/0").status_code == 404
            assert http.get(f"{limited.url}/api/codes/{code}").status_code == 200
            guest = first.invite()
            guest.do("chat", reaction="hello")
            for _ in range(2):
                assert tabs.enter_context(guest.socket()).until()["seat"] == seat
        assert all(seat["online"] for seat in first.do("start")["seats"])


def test_tables_are_limited_for_each_address(limited):
    def create(address):
        return http.post(f"{limited.url}/api/tables", json=NEW_TABLE, headers={"X-Forwarded-For": address})

    assert all(create(f"2001:db8::{n}").is_success for n in range(limits.TABLES.burst))
    refused = create("2001:db8::ffff")
    assert refusal(refused) == (429, "too_fast")
    assert int(refused.headers["retry-after"]) > 0
    assert create("2001:db8:0:1::1").is_success


def test_guessing_codes_is_cut_short_even_for_a_right_one(limited):
    code = host(limited).look()["code"]

    def guess(code):
        return http.get(
            f"{limited.url}/api/codes/{code}", headers={"X-Forwarded-For": "192.0.2.1"}
        ).status_code

    assert {guess(n) for n in range(limits.WRONG_CODES.burst)} == {404}
    assert guess(code) == 429


def test_chat_and_socket_messages_are_limited(limited):
    me = host(limited)
    statuses = [me.post("chat", reaction="laugh").status_code for _ in range(limits.CHAT.burst * 2)]
    assert set(statuses[: limits.CHAT.burst]) == {200}
    assert 429 in statuses
    with me.socket() as socket:
        socket.next()
        replies = []
        while len(replies) < limits.MESSAGES.burst * 3 and (not replies or replies[-1]["type"] == "pong"):
            socket.send(type="ping")
            replies.append(socket.next())
    assert len(replies) > limits.MESSAGES.burst
    assert replies[-1]["code"] == "too_fast"


def test_an_allowance_comes_back():
    clock = ManualClock()
    limiter, rate = limits.Limiter(True, clock), limits.Rate("test", 2, 0.5)
    limiter.spend(rate, "a")
    limiter.spend(rate, "a")
    clock.elapsed = 1.9
    with pytest.raises(HttpRefusal):
        limiter.spend(rate, "a")
    clock.elapsed = 2.0
    limiter.spend(rate, "a")


def test_onlookers_cannot_take_a_players_sockets(server):
    me = host(server)
    with ExitStack() as tabs:
        for player, limit in [(Player(server, me.table), MAX_ONLOOKER_SOCKETS), (me, MAX_SOCKETS_PER_SEAT)]:
            for _ in range(limit):
                assert tabs.enter_context(player.socket()).next()["type"] == "table"
            with player.socket() as socket:
                assert socket.next()["code"] == "too_many_sockets"


@pytest.mark.wide
def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(node):
    me = host(node, players=20)
    for _ in range(19):
        me.invite("ő" * limits.NAME_LENGTH)
    dropped = metric(node, "sockets_dropped_total")
    with sockets.socket() as deaf, me.socket() as listening:
        # A small window and small segments keep the kernel from buffering megabytes on its behalf.
        deaf.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 1024)
        deaf.setsockopt(sockets.IPPROTO_TCP, sockets.TCP_MAXSEG, 536)
        deaf.connect(("127.0.0.1", node.port))
        deaf.sendall(
            f"GET /api/tables/{me.table}/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        assert deaf.recv(12) == b"HTTP/1.1 101"
        for change in range(2000):
            sequence = me.do("rename", name=str(change))["sequence"]
            listening.until(lambda table, sequence=sequence: table["sequence"] == sequence)
            if change % 50 == 0 and metric(node, "sockets_dropped_total") > dropped:
                break
        assert metric(node, "sockets_dropped_total") == dropped + 1
        eventually(lambda: metric(node, "sockets") == 1)
