"""Copying a whole database as of one moment, between any two kinds: backups, restores and moving house."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, MetaData, Table, insert, select

from kibic.storage.database import Database
from kibic.storage.versions import WrongContents, check_version, migrate

ROWS_AT_ONCE = 5000


def copy_database(source: Database, target: Database) -> int:
    """Fill an empty `target`, wholly or not at all, from a `source` that may be in use. Counts the rows.

    An SQLite target is left as one plain file, which can be read from anywhere. Raises `Unusable`.
    """
    with source.explaining(), source.engine.connect() as reading:
        reading.exec_driver_sql(
            "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if source.shared else "BEGIN"
        )
        version = check_version(reading)
        if version is None:
            raise WrongContents("it holds no Kibic data. Check the name.")
        if source.is_backup and reading.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise WrongContents("it is damaged. Restore another backup.")
        with target.explaining():
            _require_empty(target)
            with target.transaction(write=True) as writing:
                migrate(writing, version)
                return _copy_rows(source, reading, writing)


def _require_empty(target: Database) -> None:
    if not target.shared:
        target.create_file()
    with target.transaction() as connection:
        if check_version(connection) is None:
            return
    if not target.shared:
        # After a kill the newest moves are in the log beside the file, and moving the file would lose them.
        with target.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
    raise WrongContents("it is already in use by Kibic. Move it away, or name a new one with --db.")


def _copy_rows(source: Database, reading: Connection, writing: Connection) -> int:
    # Reflected, since the copy is in the source's format, which may be older than ours.
    target = MetaData()
    target.reflect(writing)
    count = 0
    for table in target.sorted_tables:
        if table.name != "alembic_version":
            for rows in _rows_of(source, reading, table.name):
                writing.execute(insert(table), rows)
                count += len(rows)
    return count


def _rows_of(source: Database, reading: Connection, name: str) -> Iterator[list[dict[str, Any]]]:
    """Explains its own failures, which would otherwise be taken for the target's."""
    with source.explaining():
        table = Table(name, MetaData(), autoload_with=reading)
        rows = reading.execute(select(table).execution_options(yield_per=ROWS_AT_ONCE))
        for part in rows.mappings().partitions():
            yield [dict(row) for row in part]
