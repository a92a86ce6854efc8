import pytest
from support.clocked_server import ClockedServer

DAY = 24 * 3600
ON_POSTGRES = pytest.param("postgresql", marks=[pytest.mark.wide, pytest.mark.postgres])


@pytest.fixture(scope="package", params=["sqlite", ON_POSTGRES])
def daily_server(request, tmp_path_factory):
    if request.param == "sqlite":
        database = f"sqlite:///{tmp_path_factory.mktemp('daily')}/kibic.db"
    else:
        database = request.getfixturevalue("postgres").new_database()
    with ClockedServer(database) as server:
        yield server


@pytest.fixture
def site(daily_server):
    """The server at noon of a day that no other test has played."""
    daily_server.clock.set_by(3.5 * DAY - daily_server.now() % DAY)
    return daily_server
