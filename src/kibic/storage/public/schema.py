"""The tables behind quick play and the list of open tables. Players are named by their secret keys."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from kibic.storage.schema import metadata

# The public tables that have room, derived from the log and written with it.
openings = Table(
    "openings",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("queue", Text, nullable=False),  # a game and preset, or "listed"
    Column("status", Text, nullable=False),
    Column("free", Integer, nullable=False),
    Column("summary", Text, nullable=False),  # JSON: what the list shows
    Column("members", Text, nullable=False),  # JSON: their keys
    Column("removed", Text, nullable=False),  # JSON: the keys that the host keeps out
    Column("seen", Double, nullable=False),  # when somebody was last there; a day later if it is slow
    Index("openings_by_queue", "queue", "seen"),
)

# The one table of a queue at which a player may sit down. `version` grows with each change.
bookings = Table(
    "bookings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("queue", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Index("bookings_by_table", "table_id"),
)
