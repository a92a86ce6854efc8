"""The players' ratings, and the seats of the matches that change them."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from kibic.storage.schema import metadata

# A row with no matches is a newcomer's, and is not shown.
ratings = Table(
    "ratings",
    metadata,
    Column("player", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("provisional", Boolean, nullable=False),  # Follows from the deviation. It is here for the index.
    Column("listed", Boolean, nullable=False),  # The player has joined the leaderboard.
    Column("owed", Integer, nullable=False),  # Rated matches to play before the leaderboard shows them again.
    Index("ratings_by_rank", "game", "listed", "provisional", "mean"),
)

# Written at the deal, so a result goes to whoever was dealt the cards, and `open` lets it count only once.
# Rows without a player are there as opponents, and go when no row of their match is open.
rated_seats = Table(
    "rated_seats",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("table_id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("weight", Double, nullable=False),
    Column("alone", Boolean, nullable=False),  # Bots were dealt all the other seats.
    Column("player", Text),
    Column("member", Text),  # Null for a seat that was dealt to a bot, or whose member was removed.
    # What the seat counts as for its opponents.
    Column("mean", Double, nullable=False),
    Column("deviation", Double, nullable=False),
    Column("open", Boolean, nullable=False),
    Column("reason", Text),  # a kibic.ratings.reasons.Reason
    Column("left_in", Integer),  # The place, for a member who left: last of those still playing.
    # The player's rating, if the match counted.
    Column("before", Double),
    Column("after", Double),
    Column("at", Double, nullable=False),  # The time of the deal, and then of the result.
    Index("rated_seats_once", "match_id", "player", unique=True),
    Index("rated_seats_by_player", "player", "game", "open", "at"),
    Index("rated_seats_by_age", "open", "at"),
)
