"""A person's side of a game, wherever the game itself is: numbered moves, typed moves and commands."""

from collections.abc import Callable

from rich.text import Text

from kibic.core.cards import find_card
from kibic.core.errors import IllegalMove
from kibic.core.game import View
from kibic.terminal.board import Board, MenuEntry
from kibic.terminal.errors import CommandError
from kibic.terminal.keyboard import is_interactive
from kibic.terminal.screen import padded
from kibic.text import one_line

#: What a command does with the rest of its line, and its line in the help.
Command = tuple[Callable[[str], object], str]


class Dialogue:
    """Turns typed lines into moves and commands. A subclass makes them, here or on a server."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.screen = board.screen
        self.t = t = board.t
        self.view: View | None = None
        self.menu: list[MenuEntry] = []
        self.done = False
        self.commands: dict[str, Command] = {
            "hint": (lambda _: self.show_hint(), t.gettext("the expert's move, and why")),
            "undo": (lambda _: self.undo(), t.gettext("take back a meld or an add of this turn")),
            "table": (lambda _: self.show_table(), t.gettext("show the table again")),
            "help": (lambda _: self.show_help(), t.gettext("show this list")),
            "quit": (lambda _: self.quit(), t.gettext("leave the game")),
        }

    # What depends on where the game is.

    def play(self, moves: MenuEntry) -> None:
        """Make the moves of a menu entry."""
        raise NotImplementedError

    def undo(self) -> None:
        """Take back the last move, where the rules allow it."""
        raise NotImplementedError

    def hint(self) -> tuple[list[str], str]:
        """The moves that are advised for the rest of the turn, and the reason."""
        raise NotImplementedError

    # The rest.

    def greet(self) -> None:
        """Say how to get help."""
        self.screen.say(
            self.t.gettext("Type “{word}” to see what you can type.", word=self.board.words.shown["help"]),
            style="dim",
        )

    def show_table(self) -> None:
        """Show the cards and, on the person's turn, the numbered moves."""
        if self.view is None:
            return
        self.board.show(self.view.to_dict())
        if self.view.legal_moves():
            self.screen.say(self.board.advice(self.view))
            self._offer([[move] for move in self.board.listed(self.view)])

    def show_hint(self) -> None:
        """Show the expert's plan for the turn, with the number of its first move, and the reason."""
        plan, reason = self.hint()
        first, *rest = map(one_line, plan)
        number = f" ({self.menu.index([first]) + 1})" if [first] in self.menu else ""
        sentence = self.t.gettext("The kibic's advice: {move}")
        self.screen.say(self.screen.fill(sentence, move=self.board.label([first])), number)
        if rest:
            sentence = self.t.gettext("And then: {moves}")
            self.screen.say(self.screen.fill(sentence, moves=self.board.label(rest)))
        self.screen.say(one_line(reason))

    def show_help(self) -> None:
        """List what can be typed."""
        self.screen.say(self.board.how_to_move().replace("`", '"'))
        self.board.show_letters()
        words = {command: Text(self.board.words.shown[command], "bold") for command in self.commands}
        widest = max(word.cell_len for word in words.values())
        for command, (_, explanation) in self.commands.items():
            self.screen.say("  ", padded(words[command], widest + 2), explanation)
        self.board.show_powers(self.board.rules)

    def quit(self) -> None:
        self.done = True

    def handle_line(self, line: str | None) -> None:
        """Act on a line of input; None is its end."""
        self.screen.answered(line)
        try:
            if line is None:
                self.quit()
            elif (words := self.board.read(line)) and words[0] in self.commands:
                self.commands[words[0]][0](" ".join(line.split()[1:]))
            else:
                self._move(words)
        except IllegalMove as error:
            self.screen.say(self.t.gettext(error.reason), style="red")
            if error.code == "unknown_move":
                self.greet()
        except CommandError as error:
            self.screen.say(str(error), style="red")

    def _move(self, words: list[str]) -> None:
        if not words:
            if len(self.menu) == 1 and is_interactive():
                self.play(self.menu[0])
        elif self.view is None or not self.view.legal_moves():
            raise CommandError(self.t.gettext("It is not your turn."))
        elif len(words) == 1 and words[0].isdecimal():
            if not 1 <= int(words[0]) <= len(self.menu):
                raise CommandError(
                    self.t.gettext("The last number on the list is {last}.", last=len(self.menu))
                )
            self.play(self.menu[int(words[0]) - 1])
        elif len(choices := self._choices(words, self.view)) == 1:
            self.play(choices[0])
        else:
            self.screen.say(self.t.gettext("Which do you mean?"))
            self._offer(choices)

    def _choices(self, words: list[str], view: View) -> list[MenuEntry]:
        """Cards alone, or after a verb that narrows them down, stand for what they can do."""
        if find_card(words[0]):
            return self.board.choices_with(words, view)
        if words[1:] and all(map(find_card, words[1:])):
            meant = self.board.choices_with(words[1:], view)
            if fitting := [choice for choice in meant if choice[0].split()[0] == words[0]]:
                return fitting
        return [[" ".join(words)]]

    def _offer(self, choices: list[MenuEntry]) -> None:
        self.menu = choices
        kinds: dict[str, list[Text]] = {}
        for number, choice in enumerate(choices, 1):
            entry = Text.assemble((f"{number:>3}", "bold cyan"), " ", self.board.label(choice))
            kinds.setdefault(choice[0].split()[0], []).append(entry)
        for entries in kinds.values():
            self.screen.columns(entries)
