"""A game against bots, with no server."""

import time
from collections.abc import Sequence

from kibic.bots.levels import Bot
from kibic.coach import hint
from kibic.core.errors import IllegalMove
from kibic.core.events import Event
from kibic.core.game import Game
from kibic.terminal.board import MenuEntry, board_class
from kibic.terminal.dialogue import Dialogue
from kibic.terminal.errors import CommandError, IllegalBotMove
from kibic.terminal.keyboard import read_line, standard_input
from kibic.terminal.screen import Screen

SEAT = 0


class LocalGame(Dialogue):
    """The person has seat 0, and `bots` the other seats in order."""

    def __init__(self, screen: Screen, game: Game, bots: Sequence[Bot], name: str, pause: float) -> None:
        super().__init__(board_class(game.name)(screen))
        self.game = game
        self.bots = bots
        self.pause = pause
        self.undo_stack: list[Game] = []
        self.board.follow_rules(game.name, game.rules)
        self.board.seat = SEAT
        self.board.names = [
            name or self.t.gettext("Player {number}", number=1),
            *(self.t.gettext("Bot {number}", number=seat + 1) for seat in range(1, game.players)),
        ]

    def run(self) -> None:
        """Play until the game ends or the person quits."""
        self.greet()
        self.board.tell_house_rules(self.game.name, self.game.rules)
        self._tell(self.game.history)
        self._play_bots()
        while not self.done and not self.game.is_over:
            self.screen.ask()
            self.handle_line(read_line(standard_input()))

    def play(self, moves: MenuEntry) -> None:
        for text in moves:
            before = self.game.copy()
            events = self.game.play(text)
            undoable = self.game.moves[-1].undoable and len(events) == 1  # Going out brings more events.
            self.undo_stack = [*self.undo_stack, before] if undoable else []
            self._tell(events)
        self._play_bots()

    def undo(self) -> None:
        if not self.undo_stack:
            raise CommandError(self.t.gettext("There is nothing to undo."))
        self.game = self.undo_stack.pop()
        self._play_bots()

    def hint(self) -> tuple[list[str], str]:
        advice = hint(self.game.view(SEAT), self.t.language)
        return list(advice.plan), advice.reason

    def _play_bots(self) -> None:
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
    """Let a bot make its seat's move, and return the events. Raises IllegalBotMove."""
    move = bot.choose(game.view(seat))
    try:
        return game.play(move)
    except IllegalMove as error:
        raise IllegalBotMove(move, error.reason) from None
