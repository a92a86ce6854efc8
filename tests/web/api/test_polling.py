"""Polling gives a reader what a socket would have had."""

import httpx
import pytest
from support.clocked_server import ClockedServer

from kibic.web.api import polling

PEOPLE = {0: "Anna", 1: "Bojan"}


class Seat:
    def __init__(self, server, table, seat):
        headers = {"Authorization": f"Bearer {table.tokens[seat]}"}
        address = f"{server.url}/api/tables/{table.id}"
        self.http = httpx.Client(base_url=address, headers=headers, trust_env=False)

    def poll(self, count, sequence=None):
        return self.http.post("poll", json={"reader": "r", "count": count, "sequence": sequence}).json()


@pytest.fixture
def clocked(tmp_path, monkeypatch):
    monkeypatch.setattr(polling, "WAIT_SECONDS", 0.05)
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        table = server.stage("fortuna", people=PEOPLE)
        yield server, Seat(server, table, 0), Seat(server, table, 1)


def test_what_happens_between_two_polls_is_kept_in_order_and_as_the_seat_may_see_it(clocked):
    _, anna, bojan = clocked
    first = bojan.poll(0)
    (greeting,) = first["messages"]
    assert (greeting["seat"], greeting["chat"]) == (1, [])
    anna.http.post("chat", json={"text": "Hello"}).raise_for_status()
    draw = {"revision": greeting["revision"], "move": "draw"}
    answer = anna.http.post("moves", json=draw)
    assert answer.is_success, answer.text
    drawn = answer.json()["events"][0]
    second = bojan.poll(1, first["sequence"])
    *_, chat, table = second["messages"]
    assert (chat["text"], table["revision"]) == ("Hello", greeting["revision"] + 1)
    assert drawn["cards"]
    assert not table["events"][0].get("cards")
    assert bojan.poll(2, second["sequence"]) == {"sequence": second["sequence"], "messages": []}


def test_a_poll_out_of_turn_gets_the_whole_table_only_if_it_has_missed_something(clocked):
    _, anna, bojan = clocked
    sequence = bojan.poll(0)["sequence"]
    for count in range(5, 40, 3):
        assert bojan.poll(count, sequence)["messages"] == []
    anna.http.post("chat", json={"text": "Hello"})
    (greeting,) = bojan.poll(99, sequence)["messages"]
    assert greeting["chat"][0]["text"] == "Hello"


def test_a_reader_who_stops_asking_is_away(clocked):
    server, anna, bojan = clocked
    bojan.poll(0)
    assert anna.http.get(str(anna.http.base_url).rstrip("/")).json()["seats"][1]["online"]
    server.wait(polling.LINGER_SECONDS + 1)
    assert not anna.poll(0)["messages"][0]["seats"][1]["online"]
