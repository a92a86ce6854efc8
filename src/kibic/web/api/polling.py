"""The socket's messages over plain requests, for networks that let no socket through."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from fastapi import APIRouter, Response
from pydantic import Field

from kibic.live.audience import Watcher
from kibic.live.table import Table
from kibic.tables.keys import Caller
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.api.table_request import AtTable

router = APIRouter(include_in_schema=False)

# Less than a stopping server waits for its requests.
WAIT_SECONDS = 8
# Between two requests a reader stays at the table this long, and its messages are kept.
LINGER_SECONDS = 5


class Poll(bodies.Body):
    """A reader names itself, counts its requests from 0, and repeats the last answer's `sequence`."""

    reader: str = Field(min_length=1, max_length=40)
    count: int = Field(ge=0)
    sequence: int | None = None


@dataclass
class Reader:
    """A watcher that outlives a request. `count` is the request that it expects next."""

    table: Table
    watcher: Watcher
    count: int | None = None
    leaving: asyncio.Task[None] | None = None


Readers = dict[tuple[str, Caller, str], Reader]


@router.post("/tables/{id}/poll")
async def poll(call: AtTable, body: Poll) -> Response:
    """Answer with the messages that a socket would have had, as soon as there is one."""
    readers: Readers = call.request.app.state.readers
    table, key = call.table, (call.table.id, call.caller, body.reader)
    reader = readers.get(key)
    if reader is None or reader.count != body.count or reader.watcher.ended.done():
        # A first request, or the last one went to another node: only a whole table is sure to be right.
        _dismiss(readers, key)
        limits.spend_on_history(call.request, table.state.game)
        reader = Reader(table, Watcher(call.caller))
        table.watch(reader.watcher)
        readers[key] = reader
        if body.sequence == table.state.sequence:
            await reader.watcher.next_message()
    elif reader.leaving:
        reader.leaving.cancel()
    reader.count = reader.leaving = None

    async def leave() -> None:
        await table.node.clock.sleep(LINGER_SECONDS)
        reader.leaving = None
        _dismiss(readers, key)

    try:
        sequence, messages = await _next_messages(table, reader.watcher)
    finally:
        if readers.get(key) is reader:
            reader.count, reader.leaving = body.count + 1, asyncio.create_task(leave())
    answer = f'{{"sequence":{sequence},"messages":[{",".join(messages)}]}}'
    return Response(answer, media_type="application/json")


def _dismiss(readers: Readers, key: tuple[str, Caller, str]) -> None:
    if reader := readers.pop(key, None):
        if reader.leaving:
            reader.leaving.cancel()
        reader.watcher.end(1000)
        reader.table.unwatch(reader.watcher)


async def _next_messages(table: Table, watcher: Watcher) -> tuple[int, list[str]]:
    """Wait for one message, and take any behind it. The sequence is the table's as of the last of them."""
    sequence, messages = table.state.sequence, []
    with suppress(TimeoutError):
        async with asyncio.timeout(WAIT_SECONDS) as patience:
            while True:
                messages.append(await watcher.next_message())
                sequence = table.state.sequence
                patience.reschedule(0)
    return sequence, messages
