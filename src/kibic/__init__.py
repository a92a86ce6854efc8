"""Makaó and Fortuna Remi: exact rules, and bots to play them."""

# This import decides which engine the others get.
from kibic.compiled import COMPILED  # isort: skip

from kibic.bots.decision import move_values
from kibic.bots.levels import BOT_LEVELS, Bot, bot
from kibic.bots.sampling import sample_game
from kibic.core.cards import Card
from kibic.core.errors import IllegalMove
from kibic.core.events import Event
from kibic.core.game import Game, View
from kibic.core.move import Move
from kibic.core.shuffle import seed_hash
from kibic.games import pickling
from kibic.games.catalogue import GAMES, view_from_dict
from kibic.records import from_record
from kibic.starting import from_position, new_game

pickling.register()

__version__ = "0.1.0"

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
    "from_record",
    "move_values",
    "new_game",
    "sample_game",
    "seed_hash",
    "view_from_dict",
]
