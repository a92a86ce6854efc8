"""One request to one table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer

from kibic.live.table import Events, Table
from kibic.tables.keys import Caller
from kibic.tables.room import Room
from kibic.tables.state import Change, Decide, TableState
from kibic.web import limits
from kibic.web.app_state import registry_of
from kibic.web.callers import caller_of, check_token

# Declared so that the API's description mentions the token.
_bearer = HTTPBearer(auto_error=False, description="The token from creating or joining the table")

# Here a removed browser is told so even if it still sends its dead token.
_CLOSED_TO_REMOVED = ("/join", "/chat", "/ask-seat")


@dataclass
class TableRequest:
    """A request, the table that its path names, and who is asking. A route gets it as `AtTable`."""

    request: Request
    table: Table
    caller: Caller

    def answer(self, *, history: bool = False, events: Events | None = None) -> Response:
        """Return the table as the caller may see it."""
        body = self.table.describe(self.caller, history=history, events=events)
        return Response(body, media_type="application/json")

    async def rearrange(self, edit: Callable[[Room], Room]) -> Response:
        """Commit the room that `edit` makes, within the sender's limits, and answer with the table."""
        limits.spend(self.request, limits.ARRANGEMENTS)

        def decide(state: TableState) -> Change | None:
            room = edit(state.room)
            leaving = len(room.members) < len(state.room.members)
            return state.change_to(room) if leaving else self._charged(state.change_to(room))

        await self.table.commit(decide)
        return self.answer()

    async def commit(self, decide: Decide) -> Events:
        """Commit a change that can be repeated without end, within what the sender may store."""
        return await self.table.commit(lambda state: self._charged(decide(state)))

    def _charged(self, change: Change | None) -> Change | None:
        if change is not None:
            limits.spend(self.request, limits.STORED_BYTES, limits.ROW_BYTES + len(change.data.encode()))
        return change

    def now(self) -> float:
        """Return the time on the table's clock."""
        return self.table.clock.now()

    def spend(self, rate: limits.Rate) -> None:
        """Count this request against the member's rate limit. A stranger is refused."""
        self.request.app.state.limiter.spend(rate, self.table.state.room.require_member(self.caller).id)


async def _open_table(request: Request, id: str, _: Annotated[object, Depends(_bearer)]) -> TableRequest:
    table = await registry_of(request).open(id)
    caller = caller_of(request)
    if (
        caller.token is not None
        and request.url.path.endswith(_CLOSED_TO_REMOVED)
        and not table.state.room.recognise(caller)
    ):
        table.state.room.require_not_removed(caller.browser)
    check_token(table.state.room, caller)
    if request.method == "POST" or caller.token is not None:
        # A page that merely looks, such as the rules, does not bring its player back to the table.
        await table.welcome(caller)
    table.note_request(caller)
    return TableRequest(request, table, caller)


AtTable = Annotated[TableRequest, Depends(_open_table)]
