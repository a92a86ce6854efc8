import pytest
from support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that neither stops it nor changes its settings."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
