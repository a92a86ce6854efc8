"""Four seats on real WebSockets, for Kibic and for the peer. `move` returns when the last seat has heard."""

import asyncio
import random

import orjson
from websockets.asyncio.client import connect

SEATS = 4


def open_socket(url, headers=None):
    return connect(
        url.replace("http", "ws", 1),
        additional_headers=headers,
        compression=None,
        ping_interval=None,
        proxy=None,
    )


class KibicTable:
    """Random legal moves. The seats are spread over the nodes in turn."""

    def __init__(self, http, urls, game, seed):
        self._http, self._urls, self._game = http, urls, game
        self._random = random.Random(seed)

    async def open(self):
        host = await self._post("", game=self._game, players=SEATS, name="Player 1")
        self._path = f"/{host['id']}"
        guests = [await self._post(f"{self._path}/join", name=f"Player {n}") for n in range(2, SEATS + 1)]
        self._keys = [{"Authorization": f"Bearer {seat['token']}"} for seat in (host, *guests)]
        await self._post(f"{self._path}/start", self._keys[0])
        self.sockets = [
            await open_socket(f"{self._urls[n % len(self._urls)]}/api/tables{self._path}/socket", key)
            for n, key in enumerate(self._keys)
        ]
        await self._hear(lambda table: table["status"] == "playing")

    async def move(self):
        socket, table = next(
            seat for seat in zip(self.sockets, self._seen, strict=True) if seat[1]["legal_moves"]
        )
        message = {"revision": table["revision"], "move": self._random.choice(table["legal_moves"])}
        await socket.send(orjson.dumps(message), text=True)
        await self._hear(lambda later: later["revision"] > table["revision"])

    async def keep_going(self):
        if self._seen[0]["is_over"]:
            await self._post(f"{self._path}/rematch", self._keys[0])
            await self._hear(lambda table: not table["is_over"])

    async def _hear(self, is_news):
        self._seen = []
        for socket in self.sockets:
            while True:
                message = orjson.loads(await socket.recv(decode=False))
                if message["type"] != "table":
                    raise RuntimeError(f"The server said {message}")
                if is_news(message):
                    break
            self._seen.append(message)

    async def _post(self, path, key=None, **body):
        answer = await self._http.post(f"{self._urls[0]}/api/tables{path}", json=body, headers=key)
        return answer.raise_for_status().json()


class PeerTable:
    """boardgame.io's messages over Socket.IO, spoken directly so that both servers get the same client."""

    def __init__(self, url, number):
        self._url, self._match, self._state = url, f"match{number}", 0

    async def open(self):
        self.sockets = []
        for seat in range(SEATS):
            socket = await open_socket(f"{self._url}/socket.io/?EIO=4&transport=websocket")
            await socket.recv()
            await socket.send("40/cards,")
            await socket.recv()
            await self._emit(socket, "sync", self._match, str(seat), None, SEATS)
            await self._hear(socket, "sync")
            self.sockets.append(socket)

    async def move(self):
        seat = self._state % SEATS
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [], "playerID": str(seat)}}
        await self._emit(self.sockets[seat], "update", action, self._state, self._match, str(seat))
        self._state += 1
        for socket in self.sockets:
            _, state, *_ = await self._hear(socket, "update")
            if state["_stateID"] != self._state:
                raise RuntimeError("The peer did not take the move")

    async def keep_going(self):
        """The peer's game has no end."""

    async def _emit(self, socket, *event):
        await socket.send(b"42/cards," + orjson.dumps(event), text=True)

    async def _hear(self, socket, wanted):
        while True:
            packet = await socket.recv(decode=False)
            if packet == b"2":
                await socket.send("3")
            elif (event := orjson.loads(packet.removeprefix(b"42/cards,")))[0] == wanted:
                return event[1:]


async def open_all(tables):
    for first in range(0, len(tables), 10):
        await asyncio.gather(*(table.open() for table in tables[first : first + 10]))


async def close_all(tables):
    await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
