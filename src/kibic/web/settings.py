"""How a server is set up. `kibic serve` fills this in from its flags and the KIBIC_* variables."""

from dataclasses import dataclass
from datetime import UTC, tzinfo


@dataclass(frozen=True)
class Settings:
    """The flags of `kibic serve` that the application needs. docs/hosting.md describes each."""

    host: str = "127.0.0.1"
    lan: bool = False
    # Where people reach the server, if not at the address in their own request.
    public_url: str | None = None
    root_path: str = ""
    rate_limits: bool = True
    metrics: bool = False
    # Whether strangers can meet here, by quick play and at listed tables.
    public_play: bool = True
    # How to reach the operator, for the privacy page.
    contact: str = ""
    # Whose midnight brings the next deal of the day.
    time_zone: tzinfo = UTC
    keep_days: float = 90
    idle_seconds: float = 30
    thinkers: int = 1
