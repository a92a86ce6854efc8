"""Makaó and Fortuna Remi: exact rules, and bots to play them."""

from kibic.bots.levels import BOT_LEVELS, Bot, bot
from kibic.core.cards import Card
from kibic.core.errors import IllegalMove
from kibic.core.events import Event
from kibic.core.game import Game, View
from kibic.core.move import Move
from kibic.core.shuffle import seed_hash
from kibic.games.catalogue import GAMES, view_from_dict
from kibic.starting import from_position, new_game

__version__ = "0.1.0"
COMPILED = False

__all__ = [
    "BOT_LEVELS",
    "COMPILED",
    "GAMES",
    "Bot",
    "Card",
    "Event",
    "Game",
    "IllegalMove",
    "Move",
    "View",
    "bot",
    "from_position",
    "new_game",
    "seed_hash",
    "view_from_dict",
]
