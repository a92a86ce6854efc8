from contextlib import closing

from support.players import logged_moves, regulars
from support.server import Server
from typer.testing import CliRunner

from kibic.cli import build_app
from kibic.storage.database import Database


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
    assert sorted(tmp_path.iterdir()) == [first, second]
