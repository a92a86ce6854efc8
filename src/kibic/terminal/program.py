"""A bot at a server's table."""

import time

from kibic.bots.levels import Bot
from kibic.games.catalogue import view_from_dict
from kibic.terminal.client import Client, Message, waits
from kibic.terminal.company import ask_for_seat, board_for, seat_company, tell_connection
from kibic.terminal.errors import BotFault, Refused
from kibic.terminal.screen import Screen

# The table has moved on, or the place is gone. Either way the socket has the news.
OVERTAKEN = ("stale", "not_your_turn", "game_over", "bad_token", "no_table")


class Program:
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
        for message in self.client.messages(history=True):
            tell_connection(self.screen, message)
            if message["type"] != "table":
                continue
            self._follow(message)
            if message["is_over"] and message["seat"] is not None and not stay:
                return

    def _follow(self, table: Message) -> None:
        seat_company(self.board, table)
        if any(
            other["member"] == table["member"] and other["wants_seat"] is None for other in table["onlookers"]
        ):
            raise Refused(self.screen.t.gettext("The host has not given the bot a seat."))
        for event in table.get("events") or ():
            if event["kind"] != "over":
                self.board.tell(event)
        # The end may have come while the connection was down.
        if table["is_over"] and self.announced != table["match"]:
            self.announced = table["match"]
            self.board.tell_winners(table["view"]["winners"])
        # The same turn comes again with every change of company, but a bot is asked once, as in a local game.
        if table["legal_moves"] and self.decided != (table["match"], table["revision"]):
            self.decided = (table["match"], table["revision"])
            self._send(self.bot.choose(view_from_dict(table["view"], table["history"])), table["revision"])

    def _send(self, move: object, revision: int) -> None:
        """Sending twice is safe: the revision lets a move take effect at most once."""
        for attempt, wait in enumerate(waits()):
            try:
                self.client.post("moves", revision=revision, move=str(move))
                return
            except Refused as refusal:
                if refusal.code in OVERTAKEN:
                    return
                if not refusal.passing:
                    raise BotFault(move, str(refusal)) from None
                if attempt == 0:
                    self.screen.say(str(refusal), style="yellow")
            time.sleep(wait)
