import pytest
from support.clocked_server import ClockedServer


@pytest.fixture(scope="module")
def clocked(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('public')}/kibic.db") as server:
        yield server


@pytest.fixture
def site(clocked):
    """A site that the people of earlier tests have left."""
    clocked.wait(70)
    clocked.settle()
    clocked.wait(31)
    return clocked
