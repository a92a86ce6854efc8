"""Word between nodes, by PostgreSQL's LISTEN and NOTIFY. Notices only save time: the log has the truth."""

import asyncio
import logging
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import orjson
from sqlalchemy import Connection

from kibic.live.store import Listener, StoreDown, Write
from kibic.storage.database import Database, cause_of
from kibic.tables.keys import new_id
from kibic.tables.log import ROOM_KINDS

logger = logging.getLogger("kibic")

CHANNEL = "kibic"
# PostgreSQL takes payloads below 8,000 bytes.
PAYLOAD_BYTES = 7500
RECONNECT_SECONDS = 0.5


def notice_of(write: Write) -> list[Any]:
    """Return the notice that tells other nodes of a write."""
    # Rooms are long and hold the seed, and any user of the database may listen.
    if write.entry.kind in ROOM_KINDS:
        return ["behind", write.table]
    return ["entry", write.table, *write.entry]


class Notices:
    """Sends this node's notices, and passes on those of the others."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._sender = new_id()
        self._loop = asyncio.get_running_loop()
        self._unsent: list[list[Any]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def send(self, connection: Connection, notices: Sequence[list[Any]]) -> None:
        """Send notices as part of a transaction: they go out when it commits."""
        for payload in self._payloads(notices):
            connection.exec_driver_sql("SELECT pg_notify(%s, %s)", (CHANNEL, payload))

    def announce(self, notice: list[Any]) -> None:
        """Send a notice soon, without waiting. It may be lost."""
        self._unsent.append(notice)
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())

    def listen(self, listeners: Sequence[Listener]) -> None:
        """Start passing the others' notices to the listeners, on the event loop."""
        # A thread, because psycopg's asynchronous connections do not run on Windows' default event loop.
        self._thread = threading.Thread(
            target=self._listen, args=[listeners], name="kibic-notices", daemon=True
        )
        self._thread.start()

    async def close(self) -> None:
        """Send what is unsent, and stop listening."""
        self._closing.set()
        if self._flushing is not None:
            await self._flushing
        if self._thread is not None:
            await asyncio.to_thread(self._thread.join)

    async def _flush(self) -> None:
        while self._unsent:
            notices, self._unsent = self._unsent, []
            with suppress(StoreDown):
                await self._database.write(partial(self.send, notices=notices))

    def _payloads(self, notices: Sequence[list[Any]]) -> Iterator[str]:
        parts: list[bytes] = []
        size = 0
        for part in map(orjson.dumps, notices):
            if parts and size + len(part) > PAYLOAD_BYTES:
                yield f"{self._sender}[{b','.join(parts).decode()}]"
                parts, size = [], 0
            parts.append(part)
            size += len(part) + 1
        yield f"{self._sender}[{b','.join(parts).decode()}]"

    def _listen(self, listeners: Sequence[Listener]) -> None:
        connected = True
        while not self._closing.is_set():
            try:
                with self._own_connection() as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    if not connected:
                        logger.info("Hearing the other nodes again.")
                    connected = True
                    for listener in listeners:
                        self._loop.call_soon_threadsafe(listener.resynchronise)
                    self._relay(connection, listeners)
            except Exception as error:
                if connected:
                    logger.warning("Lost touch with the other nodes: %s", cause_of(error))
                connected = False
                self._closing.wait(RECONNECT_SECONDS)

    @contextmanager
    def _own_connection(self) -> Iterator[Any]:
        pooled = self._database.engine.raw_connection()
        try:
            connection: Any = pooled.driver_connection
            connection.autocommit = True
            yield connection
        finally:
            pooled.invalidate()

    def _relay(self, connection: Any, listeners: Sequence[Listener]) -> None:
        while not self._closing.is_set():
            for message in connection.notifies(timeout=0.25):
                if not message.payload.startswith(self._sender):
                    notices = orjson.loads(message.payload[len(self._sender) :])
                    self._loop.call_soon_threadsafe(_deliver, listeners, notices)


def _deliver(listeners: Sequence[Listener], notices: list[list[Any]]) -> None:
    for notice in notices:
        for listener in listeners:
            listener.hear(notice)
