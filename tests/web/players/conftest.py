import pytest
from support.devices import Device


@pytest.fixture
def phone(server):
    return Device(server)


@pytest.fixture
def laptop(server):
    return Device(server)
