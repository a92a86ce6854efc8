"""`kibic bans`."""

from kibic.cli.database import DatabaseOption
from kibic.cli.moderating import named, transaction, when


def bans(db: DatabaseOption = None) -> None:
    """List the players who are banned."""
    from kibic.storage.safety.bans import bans_in_force

    with transaction(db) as connection:
        found = bans_in_force(connection)
    for ban in found:
        length = "for good" if ban.until is None else f"until {when(ban.until)}"
        print(f"{ban.id}  {named(ban.name)}  since {when(ban.at)}, {length}  {ban.note}".rstrip())
    if not found:
        print("Nobody is banned.")
