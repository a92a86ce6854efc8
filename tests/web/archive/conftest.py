import httpx
import pytest

from kibic.tables.keys import new_secret
from kibic.web.callers import COOKIE


@pytest.fixture
def visit():
    """Opens a client that stands for one browser; `.secret` is its cookie."""
    clients = []

    def open_client(server, secret=None):
        client = httpx.Client(base_url=server.url, timeout=30)
        client.secret = secret or new_secret()
        client.headers["Cookie"] = f"{COOKIE}={client.secret}"
        clients.append(client)
        return client

    yield open_client
    for client in clients:
        client.close()
