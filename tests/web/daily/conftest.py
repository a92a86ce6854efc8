import pytest
from support.clocked_server import ClockedServer

DAY = 24 * 3600


@pytest.fixture(scope="package")
def daily_server(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('daily')}/kibic.db") as server:
        yield server


@pytest.fixture
def site(daily_server):
    """The server at noon of a day that no other test has played."""
    daily_server.clock.set_by(3.5 * DAY - daily_server.now() % DAY)
    return daily_server
