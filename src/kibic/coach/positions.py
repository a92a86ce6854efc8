"""Telling whether two lines of play led to the same position."""

from typing import Any

from kibic.core.game import Game


def comparable_position(game: Game) -> dict[str, Any]:
    """Return the position, the same in whichever order the melds and their cards were laid."""
    melds = [sorted(map(_cards_in, game.laid(seat))) for seat in range(game.players)]
    return game.position() | {"melds": melds}


def _cards_in(meld: dict[str, Any]) -> list[tuple[str, str]]:
    meanings = zip(meld["cards"], meld["stands_for"], strict=True)
    return sorted((card, meaning or card) for card, meaning in meanings)
