"""Bringing a database to this release's format."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, func, inspect, select

MIGRATION_LOCK = int.from_bytes(b"kibic")


class WrongContents(Exception):
    """The message continues the sentence "Cannot use the database X: "."""


def check_version(connection: Connection) -> str | None:
    """Return the database's format, or None if it is empty. Raises `WrongContents`, and writes nothing."""
    version = MigrationContext.configure(connection).get_current_revision()
    if version is None:
        if inspect(connection).get_table_names():
            raise WrongContents("it holds another program's data. Choose another with --db.")
    elif version not in {
        script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()
    }:
        raise WrongContents(
            f"it is from a newer Kibic (format {version}) and was left untouched. Upgrade Kibic."
        )
    return version


def require_current(connection: Connection) -> None:
    """Raise `WrongContents` unless the database is in this release's format."""
    version = check_version(connection)
    if version is None:
        raise WrongContents("it holds no Kibic data. Check the name.")
    if version != ScriptDirectory.from_config(_config()).get_current_head():
        raise WrongContents(f"it is from an older Kibic (format {version}). `kibic serve` upgrades it.")


def migrate(connection: Connection, version: str = "head") -> None:
    """Upgrade within the caller's transaction. Nodes that start together take turns, so one does the work."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
    check_version(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, version)


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
