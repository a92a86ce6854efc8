"""`kibic tables`."""

from itertools import islice
from typing import TYPE_CHECKING, Annotated

from typer import Option

from kibic.cli.database import DatabaseOption
from kibic.cli.moderating import named, quoted, transaction, when

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from kibic.storage.safety.overview import Overview


def tables(
    public: Annotated[bool, Option("--public", help="Only those that strangers may come to.")] = False,
    finished_too: Annotated[bool, Option("--all", help="Also those whose match is over.")] = False,
    limit: Annotated[int, Option(min=1, max=100_000, help="Show the latest so many.")] = 50,
    db: DatabaseOption = None,
) -> None:
    """List the tables and who is at them, the latest first."""
    from kibic.storage.safety.overview import overviews

    with transaction(db) as connection:
        wanted = (t for t in overviews(connection, finished_too) if not public or (t.room and t.room.public))
        found = list(islice(wanted, limit + 1))
        # Printed afterwards, since a pager could keep the transaction open.
        lines = [line for table in found[:limit] for line in _lines(connection, table)]
    print("\n".join(lines) or "There are no such tables.")
    if len(found) > limit:
        print("There are older ones too. Raise --limit to see them.")


def _lines(connection: "Connection", table: "Overview") -> list[str]:
    from kibic.storage.players.profiles import players_with_keys
    from kibic.tables.blocking import players_of

    room = table.room
    if room is None:
        return [f"{table.id}  damaged  last used {when(table.used)}"]
    access = (
        "quick play" if room.quick else "listed" if room.listed else "public" if room.public else "private"
    )
    lines = [f"{table.id}  {room.game} for {len(room.seats)}, {access}, {table.status}, {when(table.used)}"]
    if room.rules_name:
        lines.append(f"  rules called {quoted(room.rules_name)}")
    players = players_with_keys(connection, players_of(room))
    for member in room.members:
        player = players.get(member.browser or "")
        roles = {
            "host": member.id == room.host,
            "onlooker": room.seat_of(member) is None,
            "program": member.program,
        }
        notes = "".join(f", {role}" for role, holds in roles.items() if holds)
        lines.append(
            f"  {f'player {player.id}' if player else 'no known player':21}  {named(member.name)}{notes}"
        )
    return lines
