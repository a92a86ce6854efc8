"""A crowd that asks for quick play at once."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import httpx
import pytest
from sqlalchemy import select
from support.players import eventually, query
from support.seeking import Seeker
from support.server import Server

from kibic.storage.players.schema import visits
from kibic.storage.schema import sitters

pytestmark = pytest.mark.wide


@pytest.fixture
def nodes(database_url, tmp_path):
    """Two nodes on PostgreSQL. SQLite has one, which stands for both."""
    with ExitStack() as stack:
        count = 2 if database_url.startswith("postgresql") else 1
        servers = [stack.enter_context(Server(tmp_path, db=database_url)) for _ in range(count)]
        yield servers[0], servers[-1]
    assert not any("Traceback" in server.log() for server in servers)


def at_once(work, jobs):
    with ThreadPoolExecutor(len(jobs)) as threads:
        return list(threads.map(lambda job: work(*job), jobs))


def ask(seeker, server):
    # A client each, since the shared one has too few connections for a crowd.
    body = {"game": "makao", "name": seeker.name}
    with httpx.Client(verify=False, trust_env=False, timeout=90) as client:
        answer = client.post(f"{server.url}/api/quick-play", json=body, headers=seeker.headers)
    return answer.raise_for_status().json()


def assert_one_seat_each(server, seekers):
    held = Counter(row.browser for row in query(server.db, select(sitters)))
    assert held == {seeker.key: 1 for seeker in seekers}


def test_two_hundred_seekers_each_get_exactly_one_seat(nodes):
    seekers = [Seeker(f"Seeker {number}") for number in range(200)]
    answers = at_once(ask, [(seeker, nodes[number % 2]) for number, seeker in enumerate(seekers)])
    places = {(answer["id"], answer["seat"]) for answer in answers}
    assert places == {(answer["id"], seat) for answer in answers for seat in range(4)}
    assert len(places) == len(query(nodes[0].db, select(visits))) == 200
    assert_one_seat_each(nodes[0], seekers)


def test_one_player_asking_on_both_nodes_at_once_gets_one_seat(nodes):
    seekers = [Seeker() for _ in range(24)]
    answers = at_once(ask, [(seeker, node) for seeker in seekers for node in nodes])
    assert answers[::2] == answers[1::2]
    assert_one_seat_each(nodes[0], seekers)


def test_two_who_wait_on_different_nodes_are_dealt_one_match(nodes):
    first, second = (Seeker().seek(node) for node in nodes)
    with first.socket() as one, second.socket() as other:
        tables = [socket.until(lambda table: table["status"] == "playing") for socket in (one, other)]
    assert tables[0]["match"] == tables[1]["match"]
    assert [table["seat"] for table in tables] == [0, 1]
    assert [seat["kind"] for seat in tables[1]["seats"]] == ["person", "person", "bot", "bot"]


def test_a_node_that_dies_among_the_requests_loses_and_doubles_no_seat(nodes):
    dying, other = nodes
    seekers, answered = [Seeker() for _ in range(40)], {}

    def ask_dying(seeker):
        with suppress(httpx.TransportError):
            answered[seeker] = ask(seeker, dying)

    with ThreadPoolExecutor(len(seekers)) as threads:
        asking = threads.map(ask_dying, seekers)
        eventually(lambda: len(answered) >= 5)
        dying.kill()
        list(asking)
    assert len(answered) < len(seekers)
    if other is dying:
        other.start()
    again = dict(zip(seekers, at_once(ask, [(seeker, other) for seeker in seekers]), strict=True))
    assert answered.items() <= again.items()
    assert_one_seat_each(other, seekers)
