"""A game against bots, with no server."""

import time
from collections.abc import Sequence

from kibic.bots.levels import Bot
from kibic.coach import hint
from kibic.core.errors import IllegalMove
from kibic.core.events import Event
from kibic.core.game import Game
from kibic.terminal.dialogue import Dialogue
from kibic.terminal.errors import BotFault, Refused
from kibic.terminal.games import BOARDS
from kibic.terminal.games.board import Choice
from kibic.terminal.keyboard import read_line, standard_input
from kibic.terminal.screen import Screen

SEAT = 0


class LocalGame(Dialogue):
    """The person has seat 0, and `bots` the other seats in order."""

    def __init__(self, screen: Screen, game: Game, bots: Sequence[Bot], name: str, pause: float) -> None:
        super().__init__(BOARDS[game.name](screen))
        self.game = game
        self.bots = bots
        self.pause = pause
        self.before_melds: list[Game] = []
        self.board.seat = SEAT
        self.board.names = [
            name or self.t.gettext("Player {number}", number=1),
            *(self.t.gettext("Bot {number}", number=seat + 1) for seat in range(1, game.players)),
        ]

    def run(self) -> None:
        self.greet()
        self._tell(self.game.history)
        self._go_round()
        while not self.done and not self.game.is_over:
            self.screen.ask()
            self.hear(read_line(standard_input()))

    def play(self, moves: Choice) -> None:
        for text in moves:
            before = self.game.copy()
            events = self.game.play(text)
            undoable = self.game.moves[-1].undoable and len(events) == 1  # Going out brings more events.
            self.before_melds = [*self.before_melds, before] if undoable else []
            self._tell(events)
        self._go_round()

    def undo(self) -> None:
        if not self.before_melds:
            raise Refused(self.t.gettext("There is nothing to undo."))
        self.game = self.before_melds.pop()
        self._go_round()

    def hint(self) -> tuple[str, str]:
        advice = hint(self.game.view(SEAT), self.t.language)
        return advice.move, advice.reason

    def _go_round(self) -> None:
        while (seat := self.game.to_move) not in (SEAT, None):
            assert seat is not None
            due = time.monotonic() + self.pause
            events = bot_move(self.game, self.bots[seat - 1], seat)
            time.sleep(max(0, due - time.monotonic()))
            self._tell(events)
        if not self.game.is_over:
            self.view = self.game.view(SEAT)
            self.show_table()

    def _tell(self, events: Sequence[Event]) -> None:
        for event in events:
            self.board.tell(event.seen_by(SEAT).to_dict())


def bot_move(game: Game, bot: Bot, seat: int) -> list[Event]:
    move = bot.choose(game.view(seat))
    try:
        return game.play(move)
    except IllegalMove as error:
        raise BotFault(move, error.reason) from None
