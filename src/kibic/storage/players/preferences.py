"""A player's settings and rule sets. The browser names them, and each value is JSON."""

from collections.abc import Mapping
from itertools import count

from sqlalchemy import Connection, delete, select

from kibic.storage.players.schema import preferences
from kibic.storage.upserts import upsert
from kibic.tables.names import NAME_LENGTH
from kibic.text import first_letters

# Followed by the game, a slash and the set's own name.
RULE_SET = "rule-sets."


def preferences_of(connection: Connection, key: str) -> dict[str, str]:
    """Return all of a player's preferences, by name."""
    query = select(preferences.c.name, preferences.c.value).where(preferences.c.player == key)
    return {row.name: row.value for row in connection.execute(query)}


def change_preferences(connection: Connection, key: str, changes: Mapping[str, str | None]) -> None:
    """Set these, and delete those that are None."""
    for name, value in sorted(changes.items()):
        if value is None:
            connection.execute(delete(preferences).filter_by(player=key, name=name))
        else:
            setting = upsert(connection, preferences).values(player=key, name=name, value=value)
            connection.execute(
                setting.on_conflict_do_update(index_elements=["player", "name"], set_={"value": value})
            )


def additions(known: Mapping[str, str], offered: Mapping[str, str]) -> dict[str, str]:
    """Return what another browser's preferences add to the known ones, which stay as they are.

    A different rule set under a name that is taken gets a number.

    >>> additions({"theme": "1", "rule-sets.makao/Ours": "1"}, {"theme": "2", "rule-sets.makao/Ours": "2"})
    {'rule-sets.makao/Ours (2)': '2'}
    """
    added = {name: value for name, value in offered.items() if name not in known}
    for name, value in offered.items():
        if name.startswith(RULE_SET) and known.get(name, value) != value:
            game, _, title = name.partition("/")
            numbered = (f"{game}/{first_letters(title, NAME_LENGTH - 5)} ({n})" for n in count(2))
            free = next(one for one in numbered if known.get(one, added.get(one, value)) == value)
            if free not in known:
                added[free] = value
    return added


def merge_preferences(connection: Connection, former: str, key: str) -> None:
    """Add `former`'s preferences to those of `key`."""
    added = additions(preferences_of(connection, key), preferences_of(connection, former))
    change_preferences(connection, key, added)
    connection.execute(delete(preferences).where(preferences.c.player == former))
