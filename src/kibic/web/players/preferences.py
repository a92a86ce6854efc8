"""The settings and rule sets that a player's devices share."""

from typing import Annotated, Any

import orjson
from fastapi import APIRouter, Request, Response
from pydantic import AfterValidator, BaseModel, Field
from sqlalchemy import Connection

from kibic.storage.players import preferences
from kibic.storage.players.profiles import lock_players, player_with_key
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.app_state import database_of
from kibic.web.callers import browser_of, caller_of, cookie_of
from kibic.web.errors import HttpRefusal

router = APIRouter(prefix="/me/preferences")

MOST_PREFERENCES = 100
VALUE_BYTES = 4000


def _as_json(value: Any) -> str | None:
    try:
        text = orjson.dumps(value, option=orjson.OPT_SORT_KEYS)
    except TypeError as error:
        raise ValueError(str(error)) from None
    if len(text) > VALUE_BYTES:
        raise ValueError(f"a value may have {VALUE_BYTES} bytes")
    return None if value is None else text.decode()


Name = Annotated[str, Field(max_length=400, pattern=r"^[^\x00]+$")]
Value = Annotated[Any, AfterValidator(_as_json)]


class Changes(bodies.Body):
    changes: dict[Name, Value] = Field({}, max_length=MOST_PREFERENCES, description="null deletes one")
    offers: dict[Name, Value] = Field({}, max_length=MOST_PREFERENCES, description="These only fill gaps")


class Preferences(BaseModel):
    player: str | None = Field(default=None, description="The player's id. With none, nothing is stored.")
    name: str = ""
    preferences: dict[str, Any] = {}
    dropped: bool = Field(default=False, description="This device no longer stands for its player")


@router.get("")
async def my_preferences(request: Request, response: Response) -> Preferences:
    """The player's settings and rule sets, by name."""
    key = caller_of(request).browser
    if key is None:
        return Preferences(dropped=cookie_of(request) is not None)
    limits.spend(request, limits.LISTINGS)
    browser_of(request).remember(request, response)
    return await database_of(request).read(lambda db: _read(db, key))


@router.patch("")
async def change_preferences(request: Request, body: Changes) -> Preferences:
    """Change some of them, and answer with all."""
    key = caller_of(request).browser
    if key is None:
        return Preferences(dropped=cookie_of(request) is not None)
    limits.spend(request, limits.ARRANGEMENTS)
    offers = {name: value for name, value in body.offers.items() if value is not None}
    size = sum(
        limits.ROW_BYTES + len(name + (value or "")) for name, value in (offers | body.changes).items()
    )
    limits.spend(request, limits.STORED_BYTES, size)

    def write(db: Connection) -> Preferences:
        lock_players(db, [key])
        if player_with_key(db, key):
            known = preferences.preferences_of(db, key)
            changes = preferences.additions(known, offers) | body.changes
            count = sum(value is not None for value in (known | changes).values())
            if count > max(MOST_PREFERENCES, len(known)):
                raise HttpRefusal(
                    "too_many_preferences", "You keep too many sets of rules. Forget some first.", 422
                )
            preferences.change_preferences(db, key, changes)
        return _read(db, key)

    return await database_of(request).write(write)


def _read(db: Connection, key: str) -> Preferences:
    player = player_with_key(db, key)
    if player is None:
        return Preferences()
    values = {name: orjson.loads(value) for name, value in preferences.preferences_of(db, key).items()}
    return Preferences(player=player.id, name=player.name, preferences=values)
