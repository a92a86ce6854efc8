from contextlib import closing

import pytest
from sqlalchemy import func, select
from support.clocked_server import ClockedServer
from support.players import eventually

from kibic.storage.database import Database
from kibic.storage.public.openings import SEEN_SECONDS
from kibic.storage.public.schema import openings


@pytest.fixture(scope="module")
def clocked(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('public')}/kibic.db") as server:
        yield server


@pytest.fixture
def site(clocked):
    """A site that the people of earlier tests have left."""

    def is_deserted():
        clocked.wait(SEEN_SECONDS + 1)
        clocked.settle()
        seen = database.run(lambda db: db.scalar(select(func.max(openings.c.seen))), write=False)
        return seen is None or seen < clocked.clock.now() - 2 * SEEN_SECONDS

    with closing(Database(clocked.db)) as database:
        eventually(is_deserted)
    return clocked
