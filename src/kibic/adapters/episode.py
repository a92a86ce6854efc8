"""A game that is played by action numbers: the part of an environment that runs at every step."""

from typing import Final, final

from mypy_extensions import i64

from kibic.core.events import Event
from kibic.core.game import Game
from kibic.core.move import Move
from kibic.observations.catalogue import layout_for
from kibic.observations.seen_cards import SeenCards


@final
class Episode:
    """One game of an environment. `actions` are the legal ones: none at the end, or without `moves_left`."""

    def __init__(self, game: Game, moves_left: i64) -> None:
        self.game: Final = game
        self.moves_left: i64 = moves_left
        self.layout: Final = layout_for(game.name, game.players)
        self.seen: Final = SeenCards(game.players)
        self.moves: list[Move] = []
        self.actions: tuple[int, ...] = ()
        self.follow(game.events)

    def follow(self, events: list[Event]) -> None:
        """Take in new events, and list the actions that are legal after them."""
        for event in events:
            self.layout.note(self.seen, event)
        self.moves = self.game.legal_moves() if self.moves_left else []
        self.actions = self.layout.actions_of(self.moves)

    def play(self, action: int) -> bool:
        """Make an action's move and return True; or, if it is not legal, change nothing and return False."""
        for at in range(len(self.actions)):
            if self.actions[at] == action:
                self.moves_left -= 1
                self.follow(self.game.play(self.moves[at]))
                return True
        return False

    def stop(self) -> None:
        """End the episode before its game is over."""
        self.moves_left = 0
        self.follow([])

    def observe(self, seat: int) -> bytearray:
        """Return a seat's observation."""
        # `seen` has followed the history. A view without one keeps a step's cost flat in a long game.
        history, self.game.events = self.game.events, []
        try:
            return self.layout.encode_with(self.game.view_for(seat), self.seen)
        finally:
            self.game.events = history

    def mask(self, seat: i64) -> bytearray:
        """Return a seat's action mask, which is all zeros when it is not to move."""
        return self.layout.mask_of(self.actions if seat == self.game.turn else ())

    def __reduce__(self) -> tuple[object, ...]:
        return Episode, (self.game, self.moves_left)
