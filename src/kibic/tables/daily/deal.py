"""What is the same for everyone who plays a day's deal: the seat, the rules and the bots."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import kibic

PLAYERS = 3
SEAT = 0
# It searches nothing, so it never has to give way to a weaker level when the server is busy.
LEVEL = "expert"
# Where a game's usual match would be too long for every day.
RULES = {"fortuna": {"deals": 1}}


class Turn(NamedTuple):
    """The player's `moves` in one turn, the game `before` them, and how many moves it had had."""

    ply: int
    before: kibic.Game
    moves: list[kibic.Move]


@dataclass(frozen=True)
class Deal:
    """A game's name and the secret seed of its shuffles."""

    game: str
    seed: int = field(repr=False)

    def start(self) -> kibic.Game:
        """Return the game before its first move."""
        return kibic.new_game(self.game, PLAYERS, self.seed, RULES.get(self.game))

    def turns(self, moves: Iterable[str]) -> Iterator[Turn]:
        """Yield each of the player's turns in these moves."""
        game = before = self.start()
        turn: list[kibic.Move] = []
        for text in moves:
            if game.to_move != SEAT:
                game.play(text)
                continue
            if not turn:
                before = game.bare_copy()
            game.play(text)
            turn.append(game.played[-1])
            if game.to_move != SEAT:
                yield Turn(len(game.played) - len(turn), before, turn)
                turn = []

    def after(self, moves: Iterable[str]) -> kibic.Game:
        """Return the game after these moves."""
        game = self.start()
        for text in moves:
            game.play(text)
        return game


def bot_seed(seed: int) -> int:
    """Return the seed of the bots that play this deal. Their moves cannot betray the deal's own."""
    return int.from_bytes(hashlib.sha256(f"bots {seed}".encode()).digest()[:4])
