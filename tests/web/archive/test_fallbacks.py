"""A match in which the master had to yield says so wherever it is shown."""

from support.clocked_server import ClockedServer
from support.finished import play_to_the_end

from kibic.live.workers import Overloaded, WorkerPool
from kibic.records import read_record


async def overloaded(*_, **__):
    raise Overloaded


def test_the_result_replay_record_and_statistics_say_that_the_master_yielded(tmp_path, visit, monkeypatch):
    monkeypatch.setattr(WorkerPool, "run", overloaded)
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        table = server.stage("makao", 2, rules={"hand_size": 3}, level="master", pace="instant")
        match = play_to_the_end(server, table)
        client = visit(server, table.cookies[0]["value"])
        frames = client.get(f"/api/matches/{match}/frames").json()["frames"]
        substitutes = [frame["substitute"] for frame in frames if frame["mover"] == 1]
        count = len(substitutes)
        assert substitutes == [{"reason": "fallback", "level": "expert"}] * count != []
        assert client.get(f"/api/tables/{table.id}").json()["fallbacks"] == count
        assert client.get(f"/api/matches/{match}").json()["fallbacks"] == count
        record = read_record(client.get(f"/api/matches/{match}/record").content)
        assert f"a weaker level made {count} of the bots' moves" in record.notes["Note"]
        (tally,) = client.get("/api/me/games").json()["statistics"]
        assert (tally["against"], tally["played"], tally["weakened"]) == ("master", 1, 1)
