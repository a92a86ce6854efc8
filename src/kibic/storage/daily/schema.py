"""The tables of the deal of the day. A day is its date in the server's time zone, such as 2026-12-26."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from kibic.storage.schema import metadata

# Each game also has one deal that was picked ahead, with the day `NEXT` and no end.
daily_deals = Table(
    "daily_deals",
    metadata,
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("seed", Text, nullable=False),  # decimal
    Column("secret", Text, nullable=False),  # The tables' tokens are made from it.
    Column("ends", Double),
    Column("master", Text),  # The moves of the master's game, one a line, once it is played.
)

# Its primary key is what allows only one try. It outlives the table and the match.
daily_tries = Table(
    "daily_tries",
    metadata,
    Column("player", Text, primary_key=True),
    Column("day", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("started", Double, nullable=False),
    Column("finished", Double),
    Column("result", Text),  # JSON: a kibic.tables.daily.result.Result
    Column("score", Integer),  # Null until it is finished, and if that was too late to be ranked.
    Index("daily_tries_by_score", "day", "game", "score", "finished", "player"),
    Index("daily_tries_by_match", "match_id"),
)

# The players who let others see their name beside their results.
daily_names = Table("daily_names", metadata, Column("player", Text, primary_key=True))
