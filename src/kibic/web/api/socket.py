"""The socket: the table on connecting, then each change; moves and pings the other way."""

import asyncio
from contextlib import suppress
from typing import Any, Literal

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter, ValidationError

from kibic.live.audience import FELL_BEHIND, Watcher
from kibic.live.table import Table
from kibic.tables import turns
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.app_state import registry_of
from kibic.web.callers import caller_of, check_token
from kibic.web.errors import HttpRefusal
from kibic.web.refusals import EXPECTED, answer_failure, as_refusal, in_words
from kibic.web.safety.closed_tables import explained
from kibic.web.socket_protocol import SEND_NOW

router = APIRouter()


class Ping(bodies.Body):
    type: Literal["ping"]


_MESSAGE: TypeAdapter[bodies.Move | Ping] = TypeAdapter(bodies.Move | Ping)


@router.websocket("/tables/{id}/socket")
async def socket(websocket: WebSocket, id: str, history: bool = False, increments: bool = False) -> None:
    """Serve one socket at a table, until either side ends it."""
    watcher = Watcher(caller_of(websocket), history, increments)
    try:
        table = await registry_of(websocket).open(id)
        check_token(table.state.room, watcher.caller)
        limits.spend_on_history(websocket, table.state.game)
        await table.welcome(watcher.caller)
        table.watch(watcher)
    except EXPECTED as error:
        await _refuse(websocket, await explained(as_refusal(error), websocket))
        return
    try:
        with suppress(WebSocketDisconnect):
            await websocket.accept()
            await _run_until_closed(websocket, table, watcher)
    finally:
        table.unwatch(watcher)


async def _refuse(websocket: WebSocket, refusal: HttpRefusal) -> None:
    with suppress(WebSocketDisconnect, OSError):
        if refusal.status == 401:
            await websocket.send_denial_response(await answer_failure(websocket, refusal))
            return
        # A browser cannot read a refused handshake, so the reason goes through the socket.
        await websocket.accept()
        await websocket.send_text(_refusal_message(refusal, websocket))
        await websocket.close(4000 + refusal.status)


async def _run_until_closed(websocket: WebSocket, table: Table, watcher: Watcher) -> None:
    sending = asyncio.create_task(_send_messages(websocket, table, watcher))
    receiving = asyncio.create_task(_receive_messages(websocket, table, watcher))
    endings: list[asyncio.Future[Any]] = [sending, receiving, watcher.ended]
    try:
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        sending.cancel()
        async with table.lock:  # A move that is being written is seen through, for the others' sake.
            receiving.cancel()
    if receiving.done():
        receiving.result()
    elif watcher.ended.done() and watcher.ended.result() == FELL_BEHIND:
        table.node.counts["sockets_dropped"] += 1
    elif watcher.ended.done():
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await websocket.close(watcher.ended.result())


async def _send_messages(websocket: WebSocket, table: Table, watcher: Watcher) -> None:
    # Whole histories are counted below, so they all go through the queue.
    if not watcher.history and SEND_NOW in websocket.scope["extensions"]:
        watcher.send_now = websocket.scope["extensions"][SEND_NOW]["send"]
    with suppress(WebSocketDisconnect):
        while True:
            await websocket.send({"type": "websocket.send", "text": await watcher.next_message()})
            if watcher.history:
                try:
                    limits.spend_on_history(websocket, table.state.game)
                except HttpRefusal as refusal:
                    await websocket.send_text(_refusal_message(refusal, websocket))
                    watcher.end(4000 + refusal.status)
                    return


async def _receive_messages(websocket: WebSocket, table: Table, watcher: Watcher) -> None:
    limiter: limits.Limiter = websocket.app.state.limiter
    while (frame := await websocket.receive())["type"] == "websocket.receive":
        try:
            limiter.spend(limits.MESSAGES, watcher.member or limits.client_of(websocket.scope))
            await _act(table, watcher, _MESSAGE.validate_json(frame.get("text") or frame.get("bytes") or ""))
        except (*EXPECTED, ValidationError) as error:
            watcher.send(_refusal_message(as_refusal(error), websocket))
            await asyncio.sleep(0)  # A flood of bad frames takes its turn like everyone else.


async def _act(table: Table, watcher: Watcher, message: bodies.Move | Ping) -> None:
    if isinstance(message, Ping):
        watcher.send('{"type":"pong"}')
    else:
        await table.commit(lambda state: turns.move(state, watcher.caller, message.revision, message.move))


def _refusal_message(refusal: HttpRefusal, websocket: WebSocket) -> str:
    return orjson.dumps({"type": "refusal", **in_words(refusal, websocket)}).decode()
