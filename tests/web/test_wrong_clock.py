"""Setting the system's clock costs nobody a turn or a game."""

from contextlib import closing

import pytest
from sqlalchemy import insert
from support.clocked_server import ClockedServer
from support.manual_clock import ManualClock
from support.players import eventually, staged

from kibic.storage.database import Database
from kibic.storage.retention import Retention
from kibic.storage.schema import tables

DAY = 86400
PEOPLE = {0: "North", 1: "South"}


@pytest.mark.parametrize("change", [-3600, 100 * DAY])
def test_a_turn_keeps_its_length_when_the_clock_is_set(tmp_path, change):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        north, _ = staged(server, "fortuna", people=PEOPLE, clock=30)
        with north.socket() as socket:
            socket.next()
            server.wait(10)
            server.clock.set_by(change)
            assert north.look()["seconds_left"] == 20
            server.wait(21)
            assert socket.until(lambda table: table["to_move"] == 1)["seconds_left"] == 30


def test_a_turn_keeps_its_length_after_a_restart_with_the_clock_set_back(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        north, _ = staged(server, "fortuna", people=PEOPLE, clock=30)
        server.clock.set_by(-3600)  # Before the table is loaded, as after a restart.
        assert north.look()["seconds_left"] == 30


@pytest.mark.parametrize("restart", [False, True])
def test_a_clock_far_ahead_deletes_nothing_of_today(tmp_path, restart):
    url = f"sqlite:///{tmp_path}/kibic.db"
    with ClockedServer(url) as server:
        server.clock.set_by(-91 * DAY)
        (old,) = staged(server, "fortuna")
        for _ in range(7):
            server.clock.set_by(13 * DAY)
            (new,) = staged(server, "fortuna")
    server = ClockedServer(url)
    server.clock.set_by(100 * DAY * restart)
    with server:
        server.clock.set_by(100 * DAY * (not restart))
        eventually(lambda: server.wait(600) or old.at(server).post("start").status_code == 404)
        for _ in range(3):
            server.wait(600)
            assert new.at(server).look()["status"] == "playing"


@pytest.mark.parametrize(
    ("used_days_ago", "running_days", "cutoff_days_ago"),
    [
        (range(200), 0, 90),
        (range(0, 200, 7), 10, 90),
        ([0], 91, 90),
        (range(100, 300), 0, 160),
        ([0, *range(100, 300)], 0, 160),
    ],
)
def test_a_long_silence_ages_tables_by_a_month(tmp_path, used_days_ago, running_days, cutoff_days_ago):
    clock = ManualClock()
    retention = Retention(clock)
    rows = [
        {"id": str(n), "code": str(n), "status": "over", "base": 0, "updated": clock.now() - n * DAY}
        for n in used_days_ago
    ]
    clock.elapsed = running_days * DAY
    with closing(Database.open(f"{tmp_path}/kibic.db")) as database, database.transaction(True) as connection:
        connection.execute(insert(tables), rows)
        assert (clock.now() - retention.cutoff(connection, 90 * DAY)) / DAY == pytest.approx(cutoff_days_ago)
