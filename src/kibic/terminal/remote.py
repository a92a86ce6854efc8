"""A person at a server's table. The socket and the keyboard each have a thread that feeds one queue."""

from queue import Empty, SimpleQueue
from threading import Semaphore, Thread

from rich.text import Text

from kibic.games.catalogue import GAMES, view_from_dict
from kibic.terminal.board import MenuEntry
from kibic.terminal.chat import chat_line
from kibic.terminal.client import Client, Message
from kibic.terminal.dialogue import Dialogue
from kibic.terminal.durations import duration
from kibic.terminal.errors import CommandError
from kibic.terminal.keyboard import is_interactive, read_line, standard_input
from kibic.terminal.news import lost_seat, news_between
from kibic.terminal.remote_table import ask_for_seat, board_for, follow_table, tell_connection
from kibic.terminal.screen import Screen
from kibic.text import comparable, one_line


def _moment(table: Message) -> tuple[str | None, int]:
    return table["match"], table["revision"]


def _is_idle(table: Message) -> bool:
    return table["seat"] is not None and bool(table["seats"][table["seat"]].get("idle"))


class RemoteGame(Dialogue):
    """The dialogue with a person whose game is on a server."""

    def __init__(self, screen: Screen, client: Client, table: Message) -> None:
        super().__init__(board_for(table, screen))
        self.client = client
        self.table = table
        #: Where the last request found the game. Until the socket has brought that, the screen is behind.
        self.awaited: tuple[str | None, int] | None = None
        self.connected = False
        self.shown: object = None
        self.away: set[str] = set()
        self.muted: set[str] = set()
        self.gives_up = False
        self.inbox: SimpleQueue[Message | Exception] = SimpleQueue()
        self.may_read = Semaphore()
        t = self.t
        self.commands |= {
            "quit": (lambda _: self.quit(), t.gettext("leave the game; at a slow table, your seat is kept")),
            "leave": (lambda _: self._give_up(), t.gettext("give up your seat, even at a slow table")),
            "say": (
                lambda text: self._post("chat", text=text),
                t.gettext("send the rest of the line to the others"),
            ),
            "mute": (self._mute, t.gettext("hide the chat of the person named, or show it again")),
            "start": (lambda _: self._post("start"), t.gettext("deal, if you are the host")),
            "rematch": (lambda _: self._rematch(), t.gettext("play again at this table")),
            "sit": (lambda _: self._sit(), t.gettext("ask for a seat, if you are watching")),
            "cover": (
                lambda _: self._cover(),
                t.gettext("let a bot play for the absent or idle player whose turn it is"),
            ),
            "link": (
                lambda _: self._link(),
                t.gettext("get a private link that moves your seat to a browser"),
            ),
        }

    def run(self) -> None:
        """Follow the table and obey typed lines until the person leaves."""
        self.greet()
        Thread(target=self._listen, daemon=True).start()
        Thread(target=self._read, daemon=True).start()
        typed: Message | None = None
        while not self.done:
            if typed is not None and self._is_time_for(typed["line"]):
                self.screen.ask()
                self.handle_line(typed["line"])
                typed = None
                self.may_read.release()
            elif self.connected and self.table["is_over"] and not is_interactive():
                return
            else:
                typed = self._next_message() or typed

    def keep_slow_seat(self) -> bool:
        """Say how to come back to a slow table, which outlasts a terminal. False if there is no way back."""
        table = self.table
        if self.gives_up or "have_time" not in table or table["seat"] is None or table["is_over"]:
            return False
        try:
            link = one_line(self.client.post("seat-link")["url"])
            self.screen.say(self.t.gettext("Your seat is kept. To come back, join with this private link:"))
            self.screen.say_unbroken(link)
        except (CommandError, OSError):  # OSError: the terminal has been closed.
            return False
        return True

    def play(self, moves: MenuEntry) -> None:
        revision = self.table["revision"]
        for move in moves:
            revision = self._post("moves", revision=revision, move=move)["revision"]

    def undo(self) -> None:
        self._post("undo", revision=self.table["revision"])

    def hint(self) -> tuple[list[str], str]:
        answer = self.client.post("hint")
        # A server of the last release sends only the move.
        return answer.get("plan") or [answer["move"]], answer["reason"]

    def show_table(self) -> None:
        if self.view is not None:
            return super().show_table()
        self.screen.rule(self.t.gettext(GAMES[self.table["game"]].title))
        for seat in range(len(self.board.names)):
            self.screen.say("   ", self.board.name(seat))
        self.screen.say()
        if self.table["is_host"]:
            self._suggest(self.t.gettext("You are the host: type “{word}” to deal."), "start")
        else:
            self.screen.say(self.t.gettext("The game begins when the host starts it."))
        return None

    def _post(self, action: str, **body: object) -> Message:
        table = self.client.post(action, **body)
        self.awaited = None if _moment(table) == _moment(self.table) else _moment(table)
        return table

    def _give_up(self) -> None:
        self.gives_up = True
        self.quit()

    def _sit(self) -> None:
        if _is_idle(self.table):
            self._post("resume")
            return
        ask_for_seat(self.client, self.table)
        if not self.table["is_host"]:
            self.screen.say(self.t.gettext("You have asked the host for a seat."))

    def _rematch(self) -> None:
        """Wait for the others, unless the host insists by asking twice or the server knows no waiting."""
        table = self.table
        if "ready" not in table or (table["is_host"] and table["seat"] in table["ready"]):
            self._post("rematch")
        elif (answer := self._post("ready"))["is_over"]:
            self.table = table | {"ready": answer["ready"]}
            names = ", ".join(self.board.names[seat] for seat in answer["unready"])
            self.screen.say(self.t.gettext("Not ready yet: {names}.", names=names))
            if table["is_host"]:
                self._suggest(self.t.gettext("Type “{word}” again to deal at once."), "rematch")

    def _mute(self, name: str) -> None:
        people = [one for one in (*self.table["seats"], *self.table["onlookers"]) if one["member"]]
        named = {one["member"] for one in people if comparable(one["name"]) == comparable(name[:500])}
        if not named:
            self.screen.say(self.t.gettext("Nobody at the table has that name."))
            return
        self.muted ^= named
        is_muted = named <= self.muted
        self.screen.say(self.t.gettext("Muted.") if is_muted else self.t.gettext("No longer muted."))

    def _cover(self) -> None:
        seat = self.table["to_move"] or 0
        self._post("cover", seat=seat, idle=self.table["seats"][seat]["online"])

    def _link(self) -> None:
        self.screen.say_unbroken(one_line(self.client.post("seat-link")["url"]))

    def _suggest(self, sentence: str, command: str) -> None:
        self.screen.say(self.screen.fill(sentence, word=self.board.words.shown[command]))

    def _listen(self) -> None:
        try:
            for message in self.client.messages():
                self.inbox.put(message)
        except Exception as error:  # Raised again in the main thread.
            self.inbox.put(error)

    def _read(self) -> None:
        line: str | None = ""
        while line is not None and self.may_read.acquire():
            line = read_line(standard_input())
            self.inbox.put({"type": "typed", "line": line})

    def _is_caught_up(self) -> bool:
        return self.connected and self.awaited is None

    def _is_time_for(self, line: str | None) -> bool:
        """A move waits for the screen to catch up. In a pipe all lines do, and moves for their turn."""
        words = self.board.read(line or "")
        needs_turn = bool(words) and (words[0] not in self.commands or words[0] in ("hint", "undo"))
        if is_interactive():
            return self._is_caught_up() or not needs_turn
        return self._is_caught_up() and (bool(self.table["legal_moves"]) or not needs_turn)

    def _next_message(self) -> Message | None:
        """Deal with the next message, or return it if it is a typed line."""
        if self.inbox.empty() and self._is_caught_up() and self.table["legal_moves"]:
            self.screen.ask()
        try:
            message = self.inbox.get(timeout=1)  # On Windows, Ctrl-C does not end an endless wait.
        except Empty:
            return None
        if isinstance(message, Exception):
            raise message
        if message["type"] == "typed":
            return message
        if message["type"] == "table":
            self._follow(message)
        elif message["type"] == "chat" and message["member"] not in self.muted:
            self.screen.say(chat_line(message, self.t))
        elif message["type"] == "hint" and message["seat"] != self.table["seat"]:
            self.board.narrate(
                self.t.gettext("{name} asks the kibic."), {"kind": "hint", "seat": message["seat"]}
            )
        tell_connection(self.screen, message)
        return None

    def _follow(self, table: Message) -> None:
        first, before, self.table, self.connected = not self.connected, self.table, table, True
        if self.awaited and (_moment(table) == self.awaited or table["revision"] > self.awaited[1]):
            self.awaited = None
        if "recent" in table:  # A new connection skips to the present.
            self.awaited = None
        follow_table(self.board, table)
        if first or table["rules"] != before["rules"]:
            self.board.tell_house_rules(table["game"], table["rules"])
        is_behind = first or table["revision"] != before["revision"]
        missed = table.get("missed") or table.get("recent", ())
        for event in table.get("events") or (missed if is_behind else ()):
            self.board.tell(event)
        self._tell_news(before, first)
        self._tell_absences()

        waiting = table["status"] == "waiting"
        self.view = None if waiting else view_from_dict(table["view"])
        state = (self.board.names, table["is_host"]) if waiting else (_moment(table), table["seat"])
        if state == self.shown or self.awaited is not None:
            return
        self.shown, self.menu = state, []
        if table["is_over"]:
            self._suggest(self.t.gettext("Type “{word}” to play again."), "rematch")
        elif first or waiting or table["legal_moves"]:
            self.show_table()
        if first and table["seat"] is None and lost_seat(table) is None:
            self._suggest(self.t.gettext("You are watching. Type “{word}” to ask for a seat."), "sit")
        if table["legal_moves"] and table["seconds_left"] is not None:
            left = duration(table["seconds_left"], self.t)
            self.screen.say(self.t.gettext("Time left for this turn: {time}", time=left))

    def _tell_news(self, before: Message, first: bool) -> None:
        t, table = self.t, self.table
        for sentence in news_between(before, table, t):
            self.screen.say(sentence, style="yellow")
        if lost_seat(table) is not None and (first or lost_seat(before) is None):
            self._suggest(t.gettext("Your seat was given away. Type “{word}” to ask for it back."), "sit")
        if _is_idle(table) and not _is_idle(before):
            self._suggest(t.gettext("A bot is playing for you. Type “{word}” to take over again."), "sit")
        newly_ready = set(table.get("ready", ())) - set(before.get("ready", ())) - {table["seat"]}
        if newly_ready:
            names = ", ".join(self.board.names[seat] for seat in sorted(newly_ready))
            self.screen.say(t.gettext("Ready to play again: {names}.", names=names))

    def _tell_absences(self) -> None:
        """Only of the player whom the table is waiting for."""
        seats, to_move = self.table["seats"], self.table["to_move"]
        self.away &= {seat["member"] for seat in seats if not seat["online"]}
        if to_move is None or seats[to_move]["online"] or seats[to_move]["covered"]:
            return
        if to_move in self.table.get("have_time", ()):  # Nobody may cover for them yet.
            return
        if seats[to_move]["member"] not in self.away:
            self.away.add(seats[to_move]["member"])
            sentence = self.t.gettext("{name} is away. Type “{word}” to let a bot play until they return.")
            word = Text(self.board.words.shown["cover"])
            self.board.narrate(sentence, {"kind": "away", "seat": to_move}, word=word)
