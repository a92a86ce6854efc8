"""`kibic ban`."""

import math
from typing import Annotated

from typer import Argument, Option

from kibic.cli.database import DatabaseOption
from kibic.cli.failing import fail
from kibic.cli.moderating import named, quoted, transaction, typed_id, when
from kibic.text import one_line


def ban(
    who: Annotated[str, Argument(help="A player's id, or the id of a report about them.")],
    days: Annotated[float | None, Option(max=36_500, help="How long.", show_default="for good")] = None,
    note: Annotated[str, Option(help="A reminder for you. The player never sees it.")] = "",
    db: DatabaseOption = None,
) -> None:
    """Take a player from every table and the leaderboard, and keep them out on all their devices."""
    from kibic.storage.database import now_in
    from kibic.storage.players.profiles import player_with_id, player_with_key
    from kibic.storage.safety.bans import Ban, add_ban
    from kibic.storage.safety.reports import accused_in, mark_handled_against
    from kibic.tables.timing import DAY_SECONDS

    if days is not None and (math.isnan(days) or days <= 0):
        fail("--days must be more than 0. Leave it out to ban for good.")
    public_id = typed_id(who)
    with transaction(db, write=True) as connection:
        key: str | None
        if player := player_with_id(connection, public_id):
            key, name = player.key, player.name
        elif accused := accused_in(connection, public_id):
            key, name = accused
        else:
            fail(f"There is no player or report {quoted(who)}. See kibic reports and kibic tables.")
        if key is None:
            fail("That report is of someone whom the server cannot recognise. Close their table instead.")
        # One who has deleted their data has no id, and their ban goes by the report's.
        if player := player_with_key(connection, key):
            public_id = player.id
        now = now_in(connection)
        until = None if days is None else now + days * DAY_SECONDS
        add_ban(connection, key, Ban(public_id, name, one_line(note), now, until))
        handled = mark_handled_against(connection, key)
    print(f"Banned {named(name)} {'for good' if until is None else f'until {when(until)}'}.")
    if handled:
        print(f"Reports dealt with: {handled}.")
    print(f"To undo it: kibic unban {public_id}")
