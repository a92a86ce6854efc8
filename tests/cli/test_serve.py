import socket
import sqlite3
from contextlib import closing

import pytest
from support.players import host, http, refusal
from support.postgres import free_port
from support.server import Server
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from kibic.cli import build_app
from kibic.storage.database import Database


def complaint(*arguments):
    result = CliRunner().invoke(build_app(), ["serve", "--no-browser", "--port", "0", *arguments])
    assert result.exit_code == 1
    [line] = result.output.splitlines()
    return line


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        line = complaint("--port", str(taken.getsockname()[1]), "--db", str(tmp_path / "kibic.db"))
    assert "in use" in line
    assert "--port" in line


@pytest.mark.parametrize("place", ["file/kibic.db", "file", "."])
def test_an_unwritable_database_gets_one_line(tmp_path, place):
    (tmp_path / "file").write_text("A letter, and no database. " * 10)
    assert "choose another with --db" in complaint("--db", f"sqlite:///{tmp_path / place}")
    assert (tmp_path / "file").read_text().startswith("A letter")


def test_an_unknown_time_zone_gets_one_line():
    assert "no time zone 'Europe/Szeged'" in complaint("--time-zone", "Europe/Szeged")


@pytest.mark.wide
def test_the_day_ends_in_the_time_zone_however_it_is_typed(tmp_path):
    with Server(tmp_path, args=["--time-zone", " asia/KOLKATA"]) as server:
        assert http.get(f"{server.url}/api/daily/makao").json()["ends"] % 86400 == 18.5 * 3600


def test_an_unreachable_postgres_gets_one_line_without_its_password():
    line = complaint("--db", f"postgresql://kibic:sesame@127.0.0.1:{free_port()}/kibic")
    assert "Check that it is running" in line
    assert "sesame" not in line


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--db", "mysql://127.0.0.1/kibic"], "sqlite:///PATH"),
        (["--db", "sqlite://"], "sqlite:///PATH"),
        (["--public-url", "example.org"], "must look like"),
        (["--root-path", "/a b"], "sub-path"),
    ],
)
def test_a_bad_setting_gets_one_line(arguments, advice):
    assert advice in complaint(*arguments)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "newer Kibic"),
        ("DROP TABLE alembic_version", "another"),
    ],
)
def test_a_database_that_is_not_this_releases_is_refused_untouched(tmp_path, change, cause):
    file = tmp_path / "kibic.db"
    Database.open(str(file)).close()
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.executescript(f"PRAGMA journal_mode = DELETE; {change}")
    before = file.read_bytes()
    assert cause in complaint("--db", str(file))
    assert file.read_bytes() == before


@pytest.mark.wide
def test_settings_come_from_the_environment_and_abandoned_tables_go(tmp_path, monkeypatch):
    monkeypatch.setattr(Server, "forked", False)
    settings = {"KIBIC_KEEP_DAYS": str(1 / 86400), "KIBIC_PUBLIC_URL": "https://example.org/cards/"}
    with Server(tmp_path, settings) as server:
        me = host(server)
        with me.socket() as tab:
            assert me.look("/invite")["url"] == f"https://example.org/cards/t/{me.table}"
            # As a proxy that strips the sub-path would ask.
            assert http.get(f"http://127.0.0.1:{server.port}/static/css/base.css").is_success
            with pytest.raises(ConnectionClosed, match="4404"):
                tab.until(type="never")
        assert refusal(me.post("start")) == (404, "no_table")
    assert (tmp_path / "kibic.db").stat().st_mode & 0o077 == 0
