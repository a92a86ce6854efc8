"""Deciding whether a due alert is still wanted, and sending it to each of the player's devices."""

import asyncio
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from kibic.live.table import Table
from kibic.storage import push, wakeups
from kibic.storage.database import Database
from kibic.storage.wakeups import StoredWakeup
from kibic.tables.timing import DAY_SECONDS
from kibic.tables.wakeups import awaited
from kibic.web.push.wording import alert_message

if TYPE_CHECKING:
    import httpx

    from kibic.web.push.sender import Sender

# Time for the other nodes to say who is at a table that this one has just opened.
PRESENCE_SECONDS = 1
RETRY_SECONDS = 300
MOST_ATTEMPTS = 4
# For how long a push service keeps an alert from a table with no clock.
KEEP_SECONDS = DAY_SECONDS


class Alerts:
    """One node's turn alerts. Tests set `transport` before the first one."""

    def __init__(self, database: Database, contact: str) -> None:
        self.transport: httpx.AsyncBaseTransport | None = None
        self._database = database
        self._contact = contact
        self._sender: Sender | None = None
        self._starting = asyncio.Lock()

    async def sender(self) -> "Sender":
        """Return the sender. The first call loads its libraries, and makes the site's key if it has none."""
        async with self._starting:
            if self._sender is None:
                # On a thread, since no move may wait for the imports.
                await asyncio.to_thread(import_module, "kibic.web.push.sender")
                from kibic.web.push.crypto import new_private_key
                from kibic.web.push.sender import Sender

                key = await self._database.write(partial(push.site_key, new=new_private_key()))
                self._sender = await asyncio.to_thread(Sender, key, self._contact, self.transport)
            return self._sender

    async def alert(self, table: Table, wakeup: StoredWakeup) -> None:
        """Tell the player of their turn, once. While they are looking, the wake-up is left to come again."""
        database, member = self._database, table.state.room.member(wakeup.member)
        player = member and member.browser
        subscriptions = await database.read(partial(push.subscriptions_of, player=player)) if player else []
        if subscriptions:
            await self.sender()
            if database.shared:
                await table.node.clock.sleep(PRESENCE_SECONDS)
        member = awaited(table.state)
        if member is None or member.id != wakeup.member:
            await database.write(partial(wakeups.finish, wakeup=wakeup))
        elif member.id not in table.online:
            room = table.state.room
            messages = {one: alert_message(table.id, room, member, one.language) for one in subscriptions}
            # Finished first: a crash may lose an alert, but cannot repeat one.
            if await database.write(partial(wakeups.finish, wakeup=wakeup)) and messages:
                await self._send(table, wakeup, messages)

    async def _send(
        self, table: Table, wakeup: StoredWakeup, messages: dict[push.Subscription, bytes]
    ) -> None:
        from kibic.web.push.sender import Outcome

        sender, now = await self.sender(), table.node.clock.now()
        left = table.autoplay.seconds_left(table.state)
        keep = KEEP_SECONDS if left is None else int(left)
        results = await asyncio.gather(*(sender.send(to, text, keep, now) for to, text in messages.items()))
        for subscription, result in zip(messages, results, strict=True):
            if result.outcome is Outcome.GONE:
                await self._database.write(partial(push.drop_endpoint, endpoint=subscription.endpoint))
        outcomes = {result.outcome for result in results} - {Outcome.GONE}
        if outcomes == {Outcome.TRY_LATER} and wakeup.attempts + 1 < MOST_ATTEMPTS:
            wait = max(RETRY_SECONDS * 2**wakeup.attempts, *(result.retry_after for result in results))
            await self._database.write(partial(wakeups.repeat, wakeup=wakeup, due=now + wait))

    async def close(self) -> None:
        """Close the connections to the push services."""
        if self._sender is not None:
            await self._sender.close()
