"""`kibic unban`."""

from typing import Annotated

from typer import Argument

from kibic.cli.database import DatabaseOption
from kibic.cli.failing import fail
from kibic.cli.moderating import named, quoted, transaction, typed_id


def unban(
    player: Annotated[str, Argument(help="The id that `kibic bans` shows.")], db: DatabaseOption = None
) -> None:
    """Let a banned player play again."""
    from kibic.storage.safety.bans import lift_ban

    with transaction(db, write=True) as connection:
        lifted = lift_ban(connection, typed_id(player))
    if lifted is None:
        fail(f"There is no ban of {quoted(player)}. See kibic bans.")
    print(f"{named(lifted.name)} may play again.")
