"""Players and their devices. A player's secret key is the fingerprint of their first browser's cookie."""

from sqlalchemy import Column, Double, Index, Table, Text

from kibic.storage.schema import metadata

players = Table(
    "players",
    metadata,
    Column("key", Text, primary_key=True),
    Column("id", Text, nullable=False),  # public
    Column("name", Text, nullable=False),
    Column("face", Text),  # Null until they choose one: see kibic.tables.faces.face_of.
    Column("created", Double, nullable=False),
    Column("seen", Double, nullable=False),  # to within an hour or so
    Index("players_by_id", "id", unique=True),
    Index("players_by_age", "seen"),
)

# A cookie with no row here is its own key. A dropped one keeps its row, with no player.
devices = Table(
    "devices",
    metadata,
    Column("device", Text, primary_key=True),  # the cookie's fingerprint
    Column("id", Text, nullable=False),  # What its player knows it by.
    Column("player", Text),
    Column("label", Text, nullable=False),  # such as "Firefox, Android"
    Column("added", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Index("devices_by_player", "player"),
)

# What adds a device: a "link", or a "recovery" code.
player_secrets = Table(
    "player_secrets",
    metadata,
    Column("fingerprint", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("device", Text, nullable=False),  # on which it was made
    Column("made", Double, nullable=False),
    Index("player_secrets_by_player", "player"),
)

# Settings and rule sets, one to a row so that two devices can change different ones at once.
preferences = Table(
    "preferences",
    metadata,
    Column("player", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),  # JSON
)

# Every table whose log has a player's key, be it as an onlooker or long ago.
visits = Table(
    "visits",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("player", Text, primary_key=True),
    Index("visits_by_player", "player"),
)

# Two players who have become one, until the tables of the `former` have been told.
merges = Table(
    "merges",
    metadata,
    Column("former", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("device", Text, nullable=False),  # that asked for it
)

# A dropped device, until its player's tables have voided the tokens that it may have kept.
revocations = Table(
    "revocations",
    metadata,
    Column("device", Text, primary_key=True),
    Column("player", Text, nullable=False),
)

# Score pads that a player has beside the one in use. `id` is the secret of the link that others follow.
spare_pads = Table(
    "spare_pads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("player", Text, nullable=False),
    Column("pad", Text, nullable=False),  # JSON
    Column("updated", Double, nullable=False),
    Index("spare_pads_by_player", "player"),
)
