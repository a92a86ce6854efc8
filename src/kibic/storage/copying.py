"""Copying a whole database as of one moment, between any two kinds: backups, restores and moving house."""

from sqlalchemy import Connection, MetaData, insert, select

from kibic.storage.database import Database
from kibic.storage.versions import WrongContents, check_version, migrate

ROWS_AT_ONCE = 5000


def copy_database(source: Database, target: Database) -> int:
    """Fill an empty `target`, wholly or not at all, from a `source` that may be in use. Counts the rows."""
    with source.explaining(), source.engine.connect() as reading:
        reading.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN"
        )
        version = check_version(reading)
        if version is None:
            raise WrongContents("it holds no Kibic data. Check the name.")
        with target.explaining():
            if not target.shared:
                target.prepare_file()
            with target.transaction(write=True) as writing:
                if check_version(writing) is not None:
                    raise WrongContents(
                        "it is already in use by Kibic. Move it away, or name a new one with --db."
                    )
                migrate(writing, version)
                return _copy_rows(reading, writing)


def _copy_rows(reading: Connection, writing: Connection) -> int:
    # Reflected, since the copy is in the source's format, which may be older than ours.
    source, target = MetaData(), MetaData()
    source.reflect(reading)
    target.reflect(writing)
    count = 0
    for table in target.sorted_tables:
        if table.name != "alembic_version":
            rows = reading.execute(
                select(source.tables[table.name]).execution_options(yield_per=ROWS_AT_ONCE)
            )
            for part in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in part])
                count += len(part)
    return count
