"""Format 3. Each step is a module of `kibic.storage.migrations.v3`."""

from importlib import import_module

revision = "3"
down_revision = "2"

STEPS = (
    "history",
    "public",
    "daily",
    "players",
    "safety",
    "wakeups",
    "push",
    "puzzles",
    "ratings",
)  # fmt: skip


def upgrade() -> None:
    for step in STEPS:
        import_module(f"kibic.storage.migrations.v3.{step}").upgrade()
