"""Writes a game as text."""

from collections.abc import Sequence
from typing import Any


def write_record(game: Any, names: Sequence[str] | None = None) -> str:
    headers = [f'[Game "{game.name}"]', f'[Players "{game.players}"]', f'[Seed "{game.seed}"]']
    return "\n".join([*headers, "", *map(str, game.moves), ""])
