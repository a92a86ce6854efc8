"""The real application on loopback, in a thread of this process, with a `ManualClock`."""

import asyncio
import threading

import uvicorn

from kibic.storage.database import Database
from kibic.web.app import create_app
from kibic.web.serving import listen
from kibic.web.settings import Settings
from kibic.web.socket_protocol import SocketProtocol
from support.manual_clock import ManualClock
from support.players import PATIENCE, eventually
from support.server import Server


class ClockedServer:
    """Works with `support.players` as a `Server` does."""

    stage = Server.stage

    def __init__(self, db, **settings):
        self.db = db
        self.clock = ManualClock()
        self._settings = Settings(**{"rate_limits": False, "metrics": True, **settings})

    def __enter__(self):
        self._database = Database.open(self.db)
        self.app = app = create_app(self._settings, self._database, self.clock)
        self._server = uvicorn.Server(uvicorn.Config(app, log_config=None, ws=SocketProtocol))
        listener = listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(listener)], daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started)
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self._database.close()

    def now(self):
        return self.clock.now()

    def wait(self, seconds):
        """Let that much of the server's time pass, at once."""
        asyncio.run_coroutine_threadsafe(self.clock.advance(seconds), self._loop).result(PATIENCE)

    def settle(self):
        """Return once the database has done what it was asked so far, since `wait` does not wait for it."""
        asyncio.run_coroutine_threadsafe(self._database.write(lambda _: None), self._loop).result(PATIENCE)

    async def _serve(self, listener):
        self._loop = asyncio.get_running_loop()
        await self._server.serve([listener])
