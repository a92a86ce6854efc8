"""The secrets that add a device: a link, good once and briefly, and a recovery code to write down."""

import secrets
from typing import Literal, NamedTuple

from sqlalchemy import Connection, delete, func, insert, select

from kibic.storage.database import now_in
from kibic.storage.players.schema import player_secrets
from kibic.tables.keys import fingerprint, new_secret

Kind = Literal["link", "recovery"]

LINK_MINUTES = 15
# Digits can be typed on any keyboard. 28 are 93 bits, too many to try even against a stolen hash.
CODE_GROUPS = 7


class Secret(NamedTuple):
    """A stored secret, and whose it is."""

    fingerprint: str
    player: str
    kind: Kind


def make_secret(connection: Connection, key: str, device: str, kind: Kind) -> str:
    """Return a new secret, which replaces the player's others of its kind."""
    groups = (f"{secrets.randbelow(10_000):04d}" for _ in range(CODE_GROUPS))
    secret = new_secret() if kind == "link" else " ".join(groups)
    own = player_secrets.c.player == key, player_secrets.c.kind == kind
    connection.execute(delete(player_secrets).where(*own))
    row = {"fingerprint": _fingerprint(secret), "player": key, "kind": kind, "device": device}
    connection.execute(insert(player_secrets), {**row, "made": now_in(connection)})
    return secret


def find_secret(connection: Connection, text: str) -> Secret | None:
    """Return the link's secret or the recovery code that this is, if it still works."""
    stored = player_secrets.c
    fresh = (stored.kind == "recovery") | (stored.made > now_in(connection) - LINK_MINUTES * 60)
    query = select(stored.fingerprint, stored.player, stored.kind)
    row = connection.execute(query.where(stored.fingerprint == _fingerprint(text), fresh)).first()
    return None if row is None else Secret(*row)


def spend(connection: Connection, secret: Secret) -> None:
    """Use a link up. A recovery code goes on working, since it is on paper."""
    if secret.kind == "link":
        connection.execute(delete(player_secrets).where(player_secrets.c.fingerprint == secret.fingerprint))


def recovery_code_made(connection: Connection, key: str) -> float | None:
    """Return when the player's recovery code was made, or None if they have none."""
    own = player_secrets.c.player == key, player_secrets.c.kind == "recovery"
    made: float | None = connection.scalar(select(func.max(player_secrets.c.made)).where(*own))
    return made


def devices_with_codes(connection: Connection, key: str) -> set[str]:
    """Return the devices on which the player's recovery codes were made."""
    own = player_secrets.c.player == key, player_secrets.c.kind == "recovery"
    return set(connection.scalars(select(player_secrets.c.device).where(*own)))


def keep_recovery_codes(connection: Connection, former: str, key: str) -> None:
    """Merge two players' secrets. What either has written down still works, but `former`'s link does not."""
    own = player_secrets.c.player == former
    connection.execute(delete(player_secrets).where(own, player_secrets.c.kind == "link"))
    connection.execute(player_secrets.update().where(own).values(player=key))


def _fingerprint(text: str) -> str:
    """A code reads the same with any spaces and punctuation."""
    letters = "".join(filter(str.isalnum, text))
    return fingerprint(letters if letters.isdecimal() else text.strip())
