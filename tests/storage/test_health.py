import sqlite3
from contextlib import closing

from support.clocked_server import ClockedServer
from support.players import host, http, refusal

REFUSE_WRITES = "CREATE TRIGGER full BEFORE INSERT ON log BEGIN SELECT abs(-9223372036854775808); END"


def test_the_health_check_fails_for_as_long_as_writes_do(tmp_path):
    file = tmp_path / "kibic.db"
    with ClockedServer(str(file)) as server, closing(sqlite3.connect(file, isolation_level=None)) as disk:
        me, health = host(server), f"{server.url}/healthz"
        assert http.get(health).status_code == 200
        disk.execute(REFUSE_WRITES)
        assert refusal(me.post("start")) == (503, "not_saved")
        assert refusal(http.get(health)) == (503, "unavailable")
        server.wait(2)
        assert http.head(health).status_code == 503
        disk.execute("DROP TRIGGER full")
        assert http.get(health).status_code == 200
        assert disk.execute("SELECT DISTINCT table_id FROM log").fetchall() == [(me.table,)]
