"""A game that is played by action numbers: the part of an environment that runs at every step."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from kibic.adapters.layouts.fortuna import FortunaLayout
from kibic.adapters.layouts.layout import Layout
from kibic.adapters.layouts.makao import MakaoLayout
from kibic.adapters.layouts.memory import Memory
from kibic.core.events import Event
from kibic.core.game import Game
from kibic.core.move import Move

_LAYOUTS: Final[dict[str, Callable[[i64], Layout]]] = {"makao": MakaoLayout, "fortuna": FortunaLayout}
_MADE: Final[dict[tuple[str, int], Layout]] = {}


def layout_for(game: str, players: int) -> Layout:
    if (game, players) not in _MADE:
        _MADE[game, players] = _LAYOUTS[game](players)
    return _MADE[game, players]


@final
class Episode:
    """`actions` are the legal ones: none once the game is over or `moves_left` is used up."""

    def __init__(self, game: Game, moves_left: i64) -> None:
        self.game: Final = game
        self.moves_left: i64 = moves_left
        self.layout: Final = layout_for(game.name, game.players)
        self.memory: Final = Memory(game.players)
        self.moves: list[Move] = []
        self.actions: tuple[int, ...] = ()
        self.follow(game.events)

    def follow(self, events: list[Event]) -> None:
        for event in events:
            self.layout.note(self.memory, event)
        self.moves = self.game.legal_moves() if self.moves_left else []
        self.actions = self.layout.actions_of(self.moves)

    def play(self, action: int) -> bool:
        """Returns whether the action was legal; if not, nothing has changed."""
        for at in range(len(self.actions)):
            if self.actions[at] == action:
                self.moves_left -= 1
                self.follow(self.game.play(self.moves[at]))
                return True
        return False

    def stop(self) -> None:
        self.moves_left = 0
        self.follow([])

    def observe(self, seat: int) -> bytearray:
        # `memory` has followed the history. A view without one keeps a step's cost flat in a long game.
        history, self.game.events = self.game.events, []
        try:
            return self.layout.encode_with(self.game.view_for(seat), self.memory)
        finally:
            self.game.events = history

    def mask(self, seat: i64) -> bytearray:
        return self.layout.mask_of(self.actions if seat == self.game.turn else ())

    def __reduce__(self) -> tuple[object, ...]:
        return Episode, (self.game, self.moves_left)
