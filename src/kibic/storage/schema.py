"""The tables of the database as they are today. Times are seconds since 1970; browsers are fingerprints."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, Table, Text, select

metadata = MetaData()

# The log is the truth about a card table. Its primary key is the only lock that nodes need.
log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("at", Double, nullable=False),
    sqlite_with_rowid=False,
)

#: The log as the fields of a `kibic.tables.log.Entry`.
ENTRIES = select(log.c.sequence, log.c.kind, log.c.data, log.c.at)

# A listing derived from the log. `base` is the entry from which the table can be rebuilt.
tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("base", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Index("tables_by_code", "code", unique=True),
    Index("tables_by_age", "updated"),
)

# Which browsers have a seat at which unfinished tables.
sitters = Table(
    "sitters",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("browser", Text, primary_key=True),
    Index("sitters_by_browser", "browser"),
)

# When a table needs the server though nobody has it open. See kibic.tables.wakeups.
wakeups = Table(
    "wakeups",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("reason", Text, primary_key=True),
    Column("sequence", Integer, nullable=False),  # of the entry that set it
    Column("due", Double),  # Null once it is done.
    Column("member", Text),
    Column("attempts", Integer, nullable=False),
    Index("wakeups_by_time", "reason", "due"),
)

# Finished matches only, written with their last move. They outlive their tables.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("rules", Text, nullable=False),  # JSON
    Column("seed", Text, nullable=False),  # decimal
    Column("start", Text),  # JSON, if begun from a position
    Column("moves", Text, nullable=False),  # one a line
    Column("started", Double, nullable=False),
    Column("finished", Double, nullable=False),
    Column("played_for", Text),  # JSON: why a bot made a person's move, by the move's index
    Column("day", Text),  # If it was the deal of that day.
)

match_seats = Table(
    "match_seats",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("chair", Integer, nullable=False),
    Column("kind", Text, nullable=False),  # person, program or bot
    Column("name", Text),
    Column("level", Text),
    Column("browser", Text),
    Column("won", Boolean, nullable=False),
    Column("place", Integer),  # Null in a match that was given up, or that ended before format 3.
    Column("points", Integer),
    Index("match_seats_by_browser", "browser"),
)

# Who held a seat before the one in `match_seats`. Written as they go, since the match may never end.
former_players = Table(
    "former_players",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),  # of the log's entry
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("chair", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("name", Text),
    Column("level", Text),
    Column("browser", Text),
    Column("until", Integer, nullable=False),  # the number of moves made by then
    Column("reason", Text, nullable=False),  # a kibic.tables.results.Reason
    Column("place", Integer),  # Null if it does not count as a result.
    Column("at", Double, nullable=False),
    # What their history needs while `matches` has no row.
    Column("table_id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("against", Text, nullable=False),  # the strongest bot's level, or "people"
    Index("former_players_by_browser", "browser"),
)

# One for each browser. `id` is the secret of the link that others follow.
scorepads = Table(
    "scorepads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("pad", Text, nullable=False),  # JSON
    Column("updated", Double, nullable=False),
    Index("scorepads_by_browser", "browser", unique=True),
    Index("scorepads_by_age", "updated"),
)
