"""The tables of blocks, reports, bans and closures. Players are named by their secret keys."""

from sqlalchemy import Column, Double, Index, Table, Text

from kibic.storage.schema import metadata

# `name` is what `other` was called when `player` blocked them, and `id` is how `player` undoes it.
blocks = Table(
    "blocks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("other", Text, primary_key=True),
    Column("id", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("blocks_by_other", "other"),
)

# `player` reports `accused`. The words are copies, so they outlast the table and its chat.
reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text),  # Null once they have deleted their data.
    Column("accused", Text),  # Null for a program.
    Column("table_id", Text),  # Null if the name was seen elsewhere.
    Column("name", Text, nullable=False),
    Column("line", Text),  # Null if the name is what is reported.
    Column("context", Text, nullable=False),  # JSON: `lines` said before it, and other `names`
    Column("at", Double, nullable=False),
    Column("handled", Double),
    Index("reports_by_player", "player"),
    Index("reports_by_accused", "accused"),
    Index("reports_by_age", "at"),
)

bans = Table(
    "bans",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, nullable=False),  # the player's public id
    Column("name", Text, nullable=False),
    Column("note", Text, nullable=False),  # for the operator alone
    Column("at", Double, nullable=False),
    Column("until", Double),  # Null for good.
)

# Tables that the operator has closed. Their logs are gone, and this says why.
closures = Table(
    "closures",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("at", Double, nullable=False),
)
