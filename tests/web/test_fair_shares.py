"""A class behind one router can play all day, and no one client can fill the disk."""

from types import SimpleNamespace

import pytest
from starlette.requests import Request
from support.clocked_server import ClockedServer
from support.manual_clock import ManualClock
from support.players import Player, eventually, host, http, refusal, staged
from websockets.exceptions import ConnectionClosed

from kibic.live import autoplay
from kibic.tables.keys import new_secret
from kibic.web import limits
from kibic.web.callers import BROWSER, Browser
from kibic.web.errors import HttpRefusal


@pytest.fixture
def limited(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db", rate_limits=True) as server:
        yield server


def browsers(count, clock):
    app = SimpleNamespace(state=SimpleNamespace(limiter=limits.Limiter(True, clock)))
    scope = {"type": "http", "app": app, "client": ("192.0.2.1", 1)}
    keys = [new_secret() for _ in range(count)]
    return [Request({**scope, "headers": [], BROWSER: Browser(key, key, key)}) for key in keys]


def allowed(request, rate, amount=1):
    try:
        limits.spend(request, rate, amount)
    except HttpRefusal:
        return False
    return True


def test_thirty_pupils_play_all_afternoon_beside_one_who_misbehaves():
    clock = ManualClock()
    rascal, *pupils = browsers(31, clock)
    game = [(limits.TABLES, 1), (limits.ARRANGEMENTS, 5), (limits.LISTINGS, 3), (limits.STORED_BYTES, 6000)]
    for round_number in range(6 * 30):  # A game each every two minutes, for six hours.
        for rate, amount in [*game, *[(limits.WRONG_CODES, 1)] * (round_number % 15 == 0)]:
            while allowed(rascal, rate, amount):
                pass
            assert all(allowed(pupil, rate, amount) for pupil in pupils), (rate.name, round_number)
        clock.elapsed += 120


def test_inventing_cookies_gains_no_more_than_the_address_has():
    guesses = [allowed(browser, limits.WRONG_CODES) for browser in browsers(400, ManualClock())]
    assert sum(guesses) == limits.WRONG_CODES.for_address.burst


def test_a_newcomers_wrong_codes_do_not_lock_out_the_next_newcomer(limited):
    right, wrong = (f"{limited.url}/api/codes/{code}" for code in (host(limited).look()["code"], 0))
    cookie = {"Cookie": http.get(wrong).headers["set-cookie"].partition(";")[0]}
    for _ in range(limits.WRONG_CODES.burst):
        assert refusal(http.get(wrong, headers=cookie)) == (404, "no_code")
    assert refusal(http.get(right, headers=cookie)) == (429, "too_fast")
    assert http.get(right).status_code == 200


@pytest.mark.parametrize(("route", "field"), [("rename", "name"), ("chat", "text")])
def test_what_one_client_stores_is_bounded_and_it_can_still_leave(limited, monkeypatch, route, field):
    monkeypatch.setattr(limits, "STORED_BYTES", limits.STORED_BYTES._replace(burst=1500))
    me = host(limited)
    answers = [me.post(route, **{field: f"Name {n}"}) for n in range(limits.CHAT.burst)]
    assert answers[0].is_success
    assert refusal(answers[-1]) == (429, "too_fast")
    assert me.look()["sequence"] == sum(answer.is_success for answer in answers)
    me.do("leave")


def test_bots_do_not_play_on_for_ever_for_an_onlooker(limited, monkeypatch):
    monkeypatch.setattr(autoplay, "UNATTENDED_MOVES", 12)
    (me,) = staged(limited, "fortuna", rules={"deals": 100})
    me.do("leave")
    onlooker = Player(limited, me.table)
    with onlooker.socket() as socket:
        socket.until(lambda table: table["revision"] == 12)
        limited.wait(60)
        assert onlooker.look()["revision"] == 12
        heir = onlooker.invite()
        table = heir.look()
        heir.do("give-seat", seat=1 - table["to_move"], member=table["member"])
        eventually(lambda: heir.look()["revision"] > 12)


def test_a_very_long_history_is_not_sent_whole_without_end(limited, monkeypatch):
    monkeypatch.setattr(limits, "LONG_DEAL_EVENTS", 0)
    monkeypatch.setattr(limits, "LONG_HISTORIES", limits.LONG_HISTORIES._replace(burst=3, per_second=1))
    north, _ = staged(limited, "fortuna", people={0: "North", 1: "South"})
    with north.socket("?increments=true") as thrifty, north.socket("?history=true") as whole:
        north.move()
        assert whole.until(type="refusal")["code"] == "too_fast"
        with pytest.raises(ConnectionClosed, match="4429"):
            whole.next()
        assert thrifty.until(lambda table: table["revision"] == 1)["history"]
    assert refusal(http.get(f"{north.url}?history=true")) == (429, "too_fast")
