"""Ending a match against bots before its end."""

from kibic.live.store import Conflict, Outcome, Write
from kibic.live.table import Table
from kibic.tables import results, seating, turns
from kibic.tables.keys import Caller
from kibic.tables.log import Entry
from kibic.tables.refusal import TableRefusal, no_such_table


async def give_up(table: Table, caller: Caller) -> str:
    """Archive the match as the caller's loss, delete the table, and return the match's id.

    Refuses unless the caller is the only member with a seat in a running match.
    """
    store = table.node.store
    while not table.closed:
        async with table.lock:
            write = _last_write(table, caller)
            try:
                await store.append(write)
            except Conflict:
                pass
            else:
                # The archive now shows the seed, so nobody may play on.
                table.close()
                await store.erase(table.id)
                assert table.state.room.match is not None
                return table.state.room.match.id
        await table.catch_up()
        if table.state.sequence < write.entry.sequence:
            table.close()
    raise no_such_table()


def _last_write(table: Table, caller: Caller) -> Write:
    state = table.state
    seat = state.room.require_seat(caller)
    game = turns.require_running(state)
    if len(state.room.seated()) > 1 or any(member.next_up for member in state.room.members):
        raise TableRefusal("not_alone", "Only a game against bots can be given up. You can leave the table.")
    room = seating.leave(state.room, caller, table.online)
    entry = Entry(state.sequence + 1, *state.room_change(room, begins_match=False), table.clock.now())
    outcome = Outcome([str(move) for move in game.moves], [], state.substitutes_by_move())
    return Write(table.id, entry, room, outcome, [results.departure(state, seat, "gave_up")], before=state)
