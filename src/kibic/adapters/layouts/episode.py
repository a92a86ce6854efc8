"""A game that is played by action numbers: the part of an environment that runs at every step."""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from kibic.adapters.layouts.fortuna import FortunaLayout
from kibic.adapters.layouts.layout import Layout
from kibic.adapters.layouts.makao import MakaoLayout
from kibic.adapters.layouts.memory import Memory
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
    def __init__(self, game: Game) -> None:
        self.game: Final = game
        self.layout: Final = layout_for(game.name, game.players)
        self.memory: Final = Memory(game.players)
        for event in game.events:
            self.layout.note(self.memory, event)
        self.moves: list[Move] = game.legal_moves()
        self.actions: list[int] = self.layout.actions_of(self.moves)

    def play(self, action: i64) -> bool:
        """Returns whether the action was legal; if not, nothing has changed."""
        for at in range(i64(len(self.actions))):
            if self.actions[at] == action:
                for event in self.game.play(self.moves[at]):
                    self.layout.note(self.memory, event)
                self.moves = self.game.legal_moves()
                self.actions = self.layout.actions_of(self.moves)
                return True
        return False

    def observe(self, seat: int) -> bytearray:
        # `memory` has the history, so a view without one keeps a step's cost flat in a long game.
        return self.layout.encode_with(self.game.bare_copy().view_for(seat), self.memory)

    def __reduce__(self) -> tuple[object, ...]:
        return Episode, (self.game,)
