"""Finds a game's part of the bots by the game's name, and loads its networks."""

from functools import cache

from kibic.bots.memory import CardMemory
from kibic.bots.network import Network
from kibic.bots.parts import GameBots
from kibic.bots.weights import read_weights, weights_file
from kibic.core.game import View
from kibic.games.catalogue import part


@cache
def bots_for(game: str) -> GameBots:
    """What the bots know of the named game: `BOTS` in the package `kibic.bots.<game>`."""
    bots: GameBots = part("kibic.bots", game).BOTS
    return bots


@cache
def _network(game: str, name: str) -> Network:
    return Network([size for _, size in bots_for(game).features], read_weights(weights_file(game, name)))


def network_for(view: View) -> Network:
    """The network that plays by this view's rules and number of players."""
    return _network(view.game, bots_for(view.game).network_for(view))


def recall(view: View, presume: bool = True) -> CardMemory:
    """Work out what a view's history says about the hidden cards. See `Strategy.recall`."""
    return bots_for(view.game).strategy.recall(view, presume)
