"""Score pads that were set aside: when two players became one, or two devices wrote different things."""

import orjson
from sqlalchemy import Connection, delete, insert, select

from kibic.storage.database import now_in
from kibic.storage.players.belonging import move_rows
from kibic.storage.players.schema import spare_pads
from kibic.storage.schema import scorepads
from kibic.storage.scorepads import StoredPad
from kibic.tables.keys import new_id

MOST_SPARE_PADS = 20


def spare_pads_of(connection: Connection, key: str) -> list[StoredPad]:
    """Return the player's spare pads, the latest first."""
    query = select(spare_pads.c.id, spare_pads.c.pad).where(spare_pads.c.player == key)
    return [StoredPad(*row) for row in connection.execute(query.order_by(spare_pads.c.updated.desc()))]


def set_aside(connection: Connection, key: str, pad: str, pad_id: str | None = None) -> None:
    """Keep a pad if it has scores. Past `MOST_SPARE_PADS` the oldest goes."""
    if orjson.loads(pad)["deals"]:
        for oldest in spare_pads_of(connection, key)[MOST_SPARE_PADS - 1 :]:
            delete_spare(connection, key, oldest.id)
        row = {"id": pad_id or new_id(), "player": key, "pad": pad, "updated": now_in(connection)}
        connection.execute(insert(spare_pads), row)


def delete_spare(connection: Connection, key: str, pad_id: str) -> StoredPad | None:
    """Delete one of the player's spare pads, and return it."""
    gone = delete(spare_pads).filter_by(player=key, id=pad_id).returning(spare_pads.c.id, spare_pads.c.pad)
    row = connection.execute(gone).first()
    return None if row is None else StoredPad(*row)


def swap(connection: Connection, key: str, pad_id: str) -> bool:
    """Make a spare pad the one in use, and set that one aside. Each keeps its link. False if unknown."""
    spare = delete_spare(connection, key, pad_id)
    if spare is not None:
        _put_away(connection, key, key)
        row = {**spare._asdict(), "browser": key, "updated": now_in(connection)}
        connection.execute(insert(scorepads), row)
    return spare is not None


def merge_pads(connection: Connection, former: str, key: str) -> None:
    """Of two players' pads, the one that changed last stays in use, and the other is set aside."""
    both = select(scorepads.c.browser).where(scorepads.c.browser.in_((former, key)))
    for owner in connection.scalars(both.order_by(scorepads.c.updated.desc())).all()[1:]:
        _put_away(connection, owner, key)
    move_rows(connection, scorepads.c.browser, former, key)


def _put_away(connection: Connection, owner: str, key: str) -> None:
    gone = delete(scorepads).filter_by(browser=owner).returning(scorepads.c.id, scorepads.c.pad)
    if row := connection.execute(gone).first():
        set_aside(connection, key, row.pad, row.id)
