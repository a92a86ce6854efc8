"""Whom each player has blocked."""

from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select

from kibic.storage.database import now_in
from kibic.storage.players.belonging import move_rows
from kibic.storage.safety.schema import blocks
from kibic.storage.upserts import upsert
from kibic.tables.keys import new_id

MOST_BLOCKS = 500


class Block(NamedTuple):
    """`name` is what the other was called then."""

    id: str
    name: str
    at: float


def kept_apart_from(connection: Connection, player: str) -> frozenset[str]:
    """Return the keys of those whom this player has blocked, and of those who have blocked them."""
    blocked = select(blocks.c.other).where(blocks.c.player == player)
    blocking = select(blocks.c.player).where(blocks.c.other == player)
    return frozenset(connection.scalars(blocked.union(blocking)))


def blocks_by(connection: Connection, player: str) -> dict[str, Block]:
    """Return a player's blocks by the other's key, the latest first."""
    query = select(blocks).where(blocks.c.player == player).order_by(blocks.c.at.desc())
    return {row.other: Block(row.id, row.name, row.at) for row in connection.execute(query)}


def add_block(connection: Connection, player: str, other: str, name: str) -> bool:
    """Block `other`, if that is not done already. False if the player has `MOST_BLOCKS` others."""
    rest = select(func.count()).where(blocks.c.player == player, blocks.c.other != other)
    if connection.execute(rest).scalar_one() >= MOST_BLOCKS:
        return False
    row = {"player": player, "other": other, "id": new_id(), "name": name, "at": now_in(connection)}
    connection.execute(upsert(connection, blocks).on_conflict_do_nothing(), row)
    return True


def remove_block(connection: Connection, player: str, block_id: str) -> None:
    """Undo the player's block with this id, if they have one."""
    connection.execute(delete(blocks).where(blocks.c.player == player, blocks.c.id == block_id))


def merge_blocks(connection: Connection, former: str, key: str) -> None:
    """Give `key` the blocks by and of `former`. Nobody is left blocking themselves."""
    move_rows(connection, blocks.c.player, former, key)
    move_rows(connection, blocks.c.other, former, key)
    connection.execute(delete(blocks).where(blocks.c.player == key, blocks.c.other == key))
