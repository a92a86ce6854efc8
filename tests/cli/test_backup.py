import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import insert
from support.players import host, logged_moves, regulars
from support.server import Server
from typer.testing import CliRunner

from kibic.cli import build_app
from kibic.storage.database import Database, Unusable
from kibic.storage.schema import log


def kibic(*arguments):
    return CliRunner().invoke(build_app(), list(map(str, arguments)))


def test_a_backup_taken_under_play_restores_to_a_game_that_goes_on(node, tmp_path, request):
    table = regulars(node)
    table.play_on()
    confirmed = len(table.confirmed)
    assert kibic("backup", tmp_path / "backup.db", "--db", node.db).exit_code == 0
    table.play_on()
    table.check_against(node.db)
    assert [file.name for file in tmp_path.iterdir()] == ["backup.db"]

    new = (
        request.getfixturevalue("postgres").new_database()
        if "postgres" in node.db[:8]
        else tmp_path / "new.db"
    )
    assert kibic("restore", tmp_path / "backup.db", "--db", new).exit_code == 0
    restored = logged_moves(str(new), table.players[0].table)
    assert len(restored) >= confirmed
    assert restored == logged_moves(node.db, table.players[0].table)[: len(restored)]
    with Server(tmp_path, db=str(new)) as server:
        mover = table.players[table.players[0].at(server).look()["to_move"]]
        assert mover.at(server).move()["revision"] == len(restored) + 1


def test_nothing_is_overwritten_or_made_up(tmp_path):
    first, second, absent = (tmp_path / name for name in ("first.db", "second.db", "absent.db"))
    for file in (first, second):
        with closing(Database.open(str(file))):
            pass
    before = second.read_bytes()
    for arguments, cause in [
        (["backup", second, "--db", first], "already exists"),
        (["restore", first, "--db", second], "already in use"),
        (["backup", tmp_path / "new.db", "--db", absent], "no database at"),
        (["restore", absent, "--db", tmp_path / "new.db"], "no database at"),
    ]:
        result = kibic(*arguments)
        assert (result.exit_code, cause in result.output) == (1, True), result.output
    assert second.read_bytes() == before
    assert sorted(tmp_path.glob("*.db")) == [first, second]


@pytest.fixture
def killed(tmp_path):
    """A killed server's database, whose only table is still in the write-ahead log, and an older backup."""
    with Server(tmp_path) as server:
        assert kibic("backup", tmp_path / "backup.db", "--db", server.db).exit_code == 0
        me = host(server, start=True)
        me.move()
        server.kill()
    assert (tmp_path / "kibic.db-wal").stat().st_size
    return me.table


def test_moving_a_killed_database_away_as_told_loses_no_move(killed, tmp_path):
    restore = ["restore", tmp_path / "backup.db", "--db", tmp_path / "kibic.db"]
    assert "Move it away" in kibic(*restore).output
    (tmp_path / "kibic.db").rename(tmp_path / "old.db")
    assert kibic(*restore).exit_code == 0
    assert logged_moves(str(tmp_path / "old.db"), killed)


def test_a_log_that_was_left_behind_is_not_destroyed(killed, tmp_path):
    (tmp_path / "kibic.db").rename(tmp_path / "old.db")
    result = kibic("restore", tmp_path / "backup.db", "--db", tmp_path / "kibic.db")
    assert (result.exit_code, "kibic.db-wal holds the newest moves" in result.output) == (1, True)
    with pytest.raises(Unusable, match="holds the newest moves"):
        Database.open(str(tmp_path / "kibic.db"))
    (tmp_path / "kibic.db-wal").rename(tmp_path / "old.db-wal")
    assert logged_moves(str(tmp_path / "old.db"), killed)


@pytest.fixture
def backup(tmp_path):
    with closing(Database.open(str(tmp_path / "site.db"))) as database:
        rows = [
            {"table_id": "t", "sequence": n, "kind": "chat", "data": "x" * 200, "at": 0} for n in range(999)
        ]
        database.run(lambda connection: connection.execute(insert(log), rows), write=True)
    file = tmp_path / "on a disc #1?" / "backup.db"
    assert kibic("backup", file, "--db", tmp_path / "site.db").exit_code == 0
    return file


@pytest.mark.parametrize("journal", ["delete", "wal"])
def test_restoring_writes_nothing_in_the_backups_folder(backup, tmp_path, journal):
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("delete",)
        connection.execute(f"PRAGMA journal_mode = {journal}")  # The first release's backups are "wal".
    os.utime(backup.parent, (0, 0))  # Permissions would not stop root, but this shows any file that was made.
    assert "Restored 999 rows" in kibic("restore", backup, "--db", tmp_path / "new.db").output
    assert backup.parent.stat().st_mtime == 0


@pytest.mark.parametrize("command", ["backup", "restore"])
def test_a_damaged_source_is_named_as_the_cause(backup, tmp_path, command):
    with backup.open("r+b") as file:
        file.seek(backup.stat().st_size - 10 * 4096)
        file.write(b"\xff" * 4096)
    files = (backup, tmp_path / "new.db") if command == "restore" else (tmp_path / "new.db", backup)
    result = kibic(command, files[0], "--db", files[1])
    assert result.exit_code == 1
    assert "backup.db" in result.output
    assert "new.db" not in result.output


def test_one_server_at_a_time_uses_a_file_and_a_kill_frees_it(tmp_path):
    file, link = tmp_path / "kibic.db", tmp_path / "link.db"
    with Server(tmp_path) as server:
        link.symlink_to(file)
        assert kibic("backup", tmp_path / "backup.db", "--db", file).exit_code == 0
        second = Server(tmp_path, db=str(link)).launch()
        assert second.process.wait(60) == 1
        (line,) = second.log().splitlines()
        assert "another Kibic server" in line
        assert "another Kibic server" in kibic("restore", tmp_path / "backup.db", "--db", file).output
        server.kill()
    Database.open(str(file), alone=True).close()


def test_syncs_reach_the_disk_on_macos_too(tmp_path):
    with closing(Database.open(str(tmp_path / "kibic.db"))) as database, database.transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1
