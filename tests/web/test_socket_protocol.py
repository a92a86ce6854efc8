"""A table writes to a socket itself only while that cannot overtake an older message."""

import asyncio

from kibic.live.audience import Watcher
from kibic.tables.keys import Caller


def test_messages_keep_their_order_when_a_reader_falls_behind_and_catches_up():
    async def play():
        watcher, written, writable = Watcher(Caller()), [], asyncio.Event()

        def send_now(text):
            if writable.is_set():
                written.append(f"{text} at once")
            return writable.is_set()

        async def speak():
            while True:
                text = await watcher.next_message()
                await writable.wait()
                written.append(text)

        watcher.send_now = send_now
        writable.set()
        watcher.send("greeting")
        speaking = asyncio.create_task(speak())
        await asyncio.sleep(0)
        watcher.send("first")
        writable.clear()
        watcher.send("second")
        await asyncio.sleep(0)
        writable.set()
        watcher.send("third")
        await asyncio.sleep(0)
        watcher.send("fourth")
        speaking.cancel()
        return written

    assert asyncio.run(play()) == ["greeting", "first at once", "second", "third", "fourth at once"]
