"""A bot at a server's table."""

import time

from kibic.bots.levels import Bot
from kibic.games.catalogue import view_from_dict
from kibic.terminal.client import Client, Message, retry_delays
from kibic.terminal.errors import CommandError, IllegalBotMove
from kibic.terminal.remote_table import ask_for_seat, board_for, follow_table, tell_connection
from kibic.terminal.screen import Screen

# The table has moved on, or the place is gone. Either way the socket has the news.
OUTDATED = ("stale", "not_your_turn", "game_over", "bad_token", "no_table")


class RemoteBot:
    """Plays a seat at a server's table with a bot that runs on this machine."""

    def __init__(self, screen: Screen, client: Client, table: Message, bot: Bot) -> None:
        self.screen = screen
        self.client = client
        self.bot = bot
        self.board = board_for(table, screen)
        self.decided: tuple[str, int] | None = None
        self.announced: str | None = None
        t = screen.t
        if table["seat"] is None:
            ask_for_seat(client, table)
            screen.say(t.gettext("You have asked the host for a seat."))
        elif table["status"] == "waiting":
            screen.say(t.gettext("The bot has a seat, and waits for the host to start."))

    def run(self, stay: bool) -> None:
        """Play until the match ends, or with `stay` through the rematches too."""
        for message in self.client.messages(history=True):
            tell_connection(self.screen, message)
            if message["type"] != "table":
                continue
            self._follow(message)
            if message["is_over"] and message["seat"] is not None and not stay:
                return

    def _follow(self, table: Message) -> None:
        follow_table(self.board, table)
        if any(
            other["member"] == table["member"] and other["wants_seat"] is None for other in table["onlookers"]
        ):
            raise CommandError(self.screen.t.gettext("The host has not given the bot a seat."))
        for event in table.get("events") or ():
            if event["kind"] != "over":
                self.board.tell(event)
        # The end may have come while the connection was down.
        if table["is_over"] and self.announced != table["match"]:
            self.announced = table["match"]
            self.board.tell_winners(table["view"]["winners"])
        # The same turn comes again when people come or go, but a bot is asked once, as in a local game.
        if table["legal_moves"] and self.decided != (table["match"], table["revision"]):
            self.decided = (table["match"], table["revision"])
            self._send(self.bot.choose(view_from_dict(table["view"], table["history"])), table["revision"])

    def _send(self, move: object, revision: int) -> None:
        """Sending twice is safe: the revision lets a move take effect at most once."""
        for attempt, wait in enumerate(retry_delays()):
            try:
                self.client.post("moves", revision=revision, move=str(move))
                return
            except CommandError as refusal:
                if refusal.code in OUTDATED:
                    return
                if not refusal.temporary:
                    raise IllegalBotMove(move, str(refusal)) from None
                if attempt == 0:
                    self.screen.say(str(refusal), style="yellow")
            time.sleep(wait)
