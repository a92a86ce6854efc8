"""An episode in a layout that is not compiled, which the compiled `Episode` cannot hold."""

from kibic.core.events import Event
from kibic.core.game import Game
from kibic.observations.catalogue import AnyLayout, layout_in
from kibic.observations.seen_cards import SeenCards


class PlainEpisode:
    """As `Episode`, in any version of the layouts."""

    def __init__(self, game: Game, moves_left: int, version: int) -> None:
        self.game = game
        self.moves_left = moves_left
        self.version = version
        self.layout: AnyLayout = layout_in(version, game.name, game.players)
        self.seen = SeenCards(game.players)
        self.follow(game.events)

    def follow(self, events: list[Event]) -> None:
        for event in events:
            self.layout.note(self.seen, event)
        self.moves = self.game.legal_moves() if self.moves_left else []
        self.actions = self.layout.actions_of(self.moves)

    def play(self, action: int) -> bool:
        if action not in self.actions:
            return False
        self.moves_left -= 1
        self.follow(self.game.play(self.moves[self.actions.index(action)]))
        return True

    def stop(self) -> None:
        self.moves_left = 0
        self.follow([])

    def observe(self, seat: int) -> bytearray:
        # A view without the history keeps a step's cost flat in a long game.
        return self.layout.encode_with(self.game.bare_copy().view_for(seat), self.seen)

    def mask(self, seat: int) -> bytearray:
        return self.layout.mask_of(self.actions if seat == self.game.turn else ())

    def __reduce__(self) -> tuple[object, ...]:
        return PlainEpisode, (self.game, self.moves_left, self.version)
