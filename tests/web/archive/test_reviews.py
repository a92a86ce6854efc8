import os
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select, update
from support.finished import blundered_game, keep, played_out
from support.server import Server

import kibic
from kibic.live.store import Conflict
from kibic.storage.archive import reviews as stored_reviews
from kibic.storage.archive.reviews import Lease, ReviewState
from kibic.storage.archive.schema import reviews
from kibic.storage.database import Database


def wait_for(client, path, reached):
    deadline = time.monotonic() + 120
    while not reached(review := client.get(path).json()):
        assert time.monotonic() < deadline, review
        time.sleep(0.05)
    return review


def rows(server, query):
    with closing(Database(server.db)) as database:
        return database.run(lambda connection: connection.execute(query).all(), write=True)


def test_a_review_is_made_once_stored_and_told_in_each_language(node, visit):
    client, match = visit(node), keep(node, blundered_game(), ["steady", "steady"])
    path = f"/api/matches/{match}/reviews/0"
    assert client.get(path).json()["status"] == "none"
    assert client.post(path).json()["status"] == "running"
    worker = select(reviews.c.worker).where(reviews.c.match_id == match)
    first_worker = rows(node, worker)
    client.post(path)
    review = wait_for(client, path, lambda review: review["status"] == "done")
    (mistake,) = review["mistakes"]
    assert (mistake["ply"], mistake["played"], mistake["better"]) == (1, ["play 5H"], ["play 2H"])
    assert mistake["price"] == f"Winning chance: {mistake['cost']}% with the better move, 0% as played."
    assert client.post(path).json() == review
    assert rows(node, worker) == first_worker
    assert "elfogytak" in client.get(path, headers={"Accept-Language": "hu"}).json()["mistakes"][0]["why"]
    assert client.post(f"/api/matches/{match}/reviews/2").status_code == 422


def test_one_worker_holds_a_lease_until_it_lapses(database_url):
    first, second = Lease("match", 0, "first"), Lease("match", 0, "second")
    with closing(Database.open(database_url)) as database:

        def do(work, *arguments):
            return database.run(lambda connection: work(connection, *arguments), write=True)

        def age():
            do(lambda connection: connection.execute(update(reviews).values(touched=time.time() - 60)))

        do(stored_reviews.claim, first)
        with pytest.raises(Conflict):
            do(stored_reviews.claim, second)
        age()
        assert do(stored_reviews.review_state, "match", 0) is None
        do(stored_reviews.claim, second)
        assert not do(stored_reviews.renew, first, ReviewState(1, "late"))
        assert do(stored_reviews.renew, second, ReviewState(1, "found"))
        do(stored_reviews.release, second)
        age()
        assert do(stored_reviews.review_state, "match", 0) == (1, "found")


def niceness_of_children(server):
    pids = [
        pid
        for task in Path(f"/proc/{server.process.pid}/task").iterdir()
        for pid in (task / "children").read_text().split()
    ]
    return {os.getpriority(os.PRIO_PROCESS, int(pid)) for pid in pids}


@pytest.mark.postgres
@pytest.mark.parametrize("node", ["postgresql"], indirect=True)  # Only there can two nodes share a database.
def test_long_reviews_queue_leave_tables_alone_and_are_let_go_at_shutdown(node, visit, tmp_path):
    long_game = played_out(kibic.new_game("fortuna", 5, seed=1, rules={"deals": 8}), ["beginner"] * 5)
    match = keep(node, long_game, ["beginner"] * 5)
    paths = [f"/api/matches/{match}/reviews/{seat}" for seat in range(5)]
    with Server(tmp_path, db=node.db) as dying:
        client, elsewhere = visit(dying), visit(node)
        assert [client.post(path).status_code for path in paths] == [200] * 4 + [429]
        wait_for(elsewhere, paths[0], lambda review: review["progress"] > 0)
        if Path("/proc/self/task").exists():
            assert 19 in niceness_of_children(dying)

        # A hint must not wait behind the reviews.
        table = client.post("/api/tables", json={"game": "makao", "players": 2, "start": True}).json()["id"]
        assert client.post(f"/api/tables/{table}/hint").status_code == 200
        assert [elsewhere.post(path).json()["status"] for path in paths[:4]] == ["running"] * 4
        assert dying.stop() in (0, -15)

    assert [elsewhere.get(path).json()["status"] for path in paths] == ["none"] * 5
    assert "Traceback" not in dying.log()
