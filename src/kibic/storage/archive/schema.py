"""What the archive keeps beside the finished matches."""

from sqlalchemy import Column, Double, Index, Integer, LargeBinary, Table, Text

from kibic.storage.schema import metadata

uploads = Table(
    "uploads",
    metadata,
    Column("id", Text, primary_key=True),
    Column("browser", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("players", Integer, nullable=False),
    Column("record", LargeBinary, nullable=False),  # The file as it came.
    Column("uploaded", Double, nullable=False),
    Column("summary", Text),  # JSON. Null if it was uploaded before format 3.
    Index("uploads_by_browser", "browser"),
    Index("uploads_by_age", "uploaded"),
)

# Of a match or an upload. Until there is a result, the row is its worker's lease, renewed by `touched`.
reviews = Table(
    "reviews",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("worker", Text, nullable=False),
    Column("touched", Double, nullable=False),
    Column("progress", Double, nullable=False),
    Column("result", Text),  # JSON
)
