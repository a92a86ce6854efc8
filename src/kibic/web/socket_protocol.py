"""uvicorn's WebSocket protocol, with a way to send that does not wait."""

from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import OPEN

#: The ASGI extension whose `send` is `SocketProtocol.send_now`.
SEND_NOW = "kibic.send_now"


class SocketProtocol(WebSocketsSansIOProtocol):
    """Lets a table write to its sockets itself.

    Waking each socket's task to pass one message down through the framework took a third of a move's CPU.
    """

    async def run_asgi(self) -> None:
        cast(dict[str, Any], self.scope["extensions"])[SEND_NOW] = {"send": self.send_now}
        await super().run_asgi()

    def send_now(self, text: str) -> bool:
        """Send a message and return True, unless the reader is behind or the socket is not open."""
        if not self.writable.is_set() or self.conn.state is not OPEN or self.transport.is_closing():
            return False
        self.conn.send_text(text.encode())
        self.transport.write(b"".join(self.conn.data_to_send()))
        return True
