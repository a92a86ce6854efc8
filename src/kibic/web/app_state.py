"""What `create_app` keeps for every request, with its type."""

from starlette.requests import HTTPConnection

from kibic.live.registry import TableRegistry
from kibic.storage.database import Database
from kibic.storage.store import SqlStore
from kibic.web.settings import Settings


def settings_of(connection: HTTPConnection) -> Settings:
    """Return how this server is set up."""
    settings: Settings = connection.app.state.settings
    return settings


def database_of(connection: HTTPConnection) -> Database:
    """Return the server's database."""
    database: Database = connection.app.state.database
    return database


def store_of(connection: HTTPConnection) -> SqlStore:
    """Return the store of the tables' logs."""
    store: SqlStore = connection.app.state.store
    return store


def registry_of(connection: HTTPConnection) -> TableRegistry:
    """Return this node's tables. The node, with its clock, is the registry's `node`."""
    registry: TableRegistry = connection.app.state.registry
    return registry
