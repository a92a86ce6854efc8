"""Seeing and dropping a player's devices."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from sqlalchemy import Connection

from kibic.storage.players import deleting, secrets
from kibic.storage.players.devices import devices_of, owner_of
from kibic.storage.players.profiles import lock_players
from kibic.web import limits
from kibic.web.app_state import database_of, registry_of
from kibic.web.callers import Browser, browser_of
from kibic.web.errors import HttpRefusal
from kibic.web.identities import identities_of
from kibic.web.players.at_tables import finish_revocation

router = APIRouter(prefix="/me/devices")


class Device(BaseModel):
    id: str
    label: str = Field(description="Its browser and system, or empty")
    added: float
    seen: float = Field(description="Seconds since 1970, to within two hours")
    this: bool = Field(description="It is the one that asks")
    made_code: bool = Field(description="The recovery code was made on it, and goes with it")


class Devices(BaseModel):
    devices: list[Device]
    recovery_code_made: float | None


@router.get("")
async def my_devices(request: Request) -> Devices:
    """The player's devices, the latest used first."""
    limits.spend(request, limits.LISTINGS)
    return await _listing(request)


@router.delete("/{id}")
async def drop_device(request: Request, id: str) -> Devices:
    """Make another of the player's devices a stranger at once. The player's table tokens stop working."""
    limits.spend(request, limits.PLAYER_CHANGES)
    browser, database = browser_of(request), database_of(request)

    def write(db: Connection) -> tuple[deleting.Revocation, list[str]]:
        lock_players(db, [browser.key])
        require_own_device(db, browser)
        device = next((one.device for one in devices_of(db, browser.key) if one.id == id), None)
        if device is None:
            raise _no_device()
        if device == browser.device:
            raise HttpRefusal("own_device", "To remove this device, use another of yours.", 409)
        return deleting.drop_device(db, browser.key, device), [device]

    revocation = await identities_of(request).change(write)
    await finish_revocation(database, registry_of(request), revocation)
    return await _listing(request)


def require_own_device(connection: Connection, browser: Browser) -> None:
    """Refuse a request whose device was dropped or merged after the request arrived."""
    if owner_of(connection, browser.device).key != browser.key:
        raise _no_device()


async def _listing(request: Request) -> Devices:
    browser = browser_of(request)

    def read(db: Connection) -> Devices:
        coded = secrets.devices_with_codes(db, browser.key)
        listed = [
            Device(**one._asdict(), this=one.device == browser.device, made_code=one.device in coded)
            for one in devices_of(db, browser.key)
        ]
        return Devices(devices=listed, recovery_code_made=secrets.recovery_code_made(db, browser.key))

    return await database_of(request).read(read)


def _no_device() -> HttpRefusal:
    return HttpRefusal("no_device", "That device is no longer yours.", 404)
