import sys

import pytest
from support.needs import missing
from support.postgres import Postgres, find_programs
from support.server import Server

DATABASES = ["sqlite", pytest.param("postgresql", marks=pytest.mark.postgres)]
# The database is not these tests' subject, so their PostgreSQL twins are wide.
SQLITE_IS_ENOUGH = ("tests/web/", "tests/cli/")


def pytest_addoption(parser):
    parser.addoption("--wide", action="store_true", help="also run the tests that are marked `wide`")


def pytest_configure(config):
    Server.forked = sys.platform == "linux"
    config.addinivalue_line("markers", "wide: one more language, size, seed or database; runs with --wide")


def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.get_closest_marker("postgres") and item.nodeid.startswith(SQLITE_IS_ENOUGH):
            item.add_marker(pytest.mark.wide)
    if not config.getoption("--wide"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("wide")])
        items[:] = [item for item in items if not item.get_closest_marker("wide")]


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that neither stops it nor changes its settings."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def postgres():
    with Postgres(find_programs() or missing("PostgreSQL is not installed")) as postgres:
        yield postgres


@pytest.fixture(params=DATABASES)
def database_url(request, tmp_path):
    """An empty database of each kind."""
    return _new_database(request, tmp_path)


@pytest.fixture(scope="session", params=DATABASES)
def node(request, tmp_path_factory):
    """A server on each kind of database, which forgets an idle table after a second and rereads its log."""
    folder = tmp_path_factory.mktemp("node")
    with Server(folder, args=["--idle-seconds", "1", "--metrics"], db=_new_database(request, folder)) as node:
        yield node
    assert "Traceback" not in node.log()


def _new_database(request, folder):
    if request.param == "sqlite":
        return f"sqlite:///{folder}/kibic.db"
    return request.getfixturevalue("postgres").new_database()
