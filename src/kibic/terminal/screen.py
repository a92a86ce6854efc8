"""What is printed: cards in colour, and sentences with cards in them."""

import os
import re
import sys
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.text import Text

from kibic.core.cards import RANKS, SUITS
from kibic.locales import Translator
from kibic.terminal import tell_pack
from kibic.text import one_line

SYMBOLS = "♣♦♥♠"
WIDEST = 100
# Cards keep their own white ground, so they read the same on light and dark terminals.
RED_CARD = "bold color(160) on color(231)"
BLACK_CARD = "bold color(16) on color(231)"
# Not a plain space, which would be trimmed from the end of a line.
PADDING = "\u00a0"


def by_suit(cards: Iterable[str]) -> list[str]:
    """The cards sorted by suit, red and black by turns, and then by rank."""
    return sorted(cards, key=lambda card: ("SHCD".index(card[1]), RANKS.index(card[0])))


class Screen:
    """Standard output, with colour and suit symbols where the terminal has them."""

    def __init__(self, t: Translator) -> None:
        self.t = t
        self.is_terminal = sys.stdout.isatty()
        self.coloured = (
            self.is_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
        )
        self.console = Console(
            color_system="auto" if self.coloured else None, force_terminal=self.is_terminal
        )
        self.unicode = not self.console.options.ascii_only
        #: The name of the pack whose faces the cards have.
        self.pack = "french"
        self._prompting = False

    @property
    def width(self) -> int:
        return min(self.console.width, WIDEST) if self.is_terminal else 80

    @property
    def gap(self) -> str:
        """What goes between cards. Without their white ground, cards that are words need more."""
        return "  " if self.pack == tell_pack.PACK and not self.coloured else " "

    def say(self, *parts: str | Text, style: str = "") -> None:
        """Print the parts as one line, in a Rich style."""
        line = Text.assemble(*parts, style=style)
        line.plain = line.plain.rstrip(" ")
        self._write(line, "\n")

    def say_unbroken(self, text: str) -> None:
        """Print a line that is to be copied, without folding it."""
        self._write(Text(text), "\n", wrap=False)

    def ask(self) -> None:
        """Show the prompt, unless it is there already."""
        if not self._prompting:
            self._write(Text("> ", style="bold"), "")
            self._prompting = True

    def answered(self, line: str | None) -> None:
        """A terminal has echoed the line; in a pipe it is shown here, so that the transcript reads well."""
        echoed = line is not None and self.is_terminal and sys.stdin.isatty()
        if self._prompting and not echoed:
            self._prompting = False
            self.say(one_line(line or ""))
        self._prompting = False

    def rule(self, title: str) -> None:
        """Print a heading in a horizontal line."""
        dash = "─" if self.unicode else "-"
        self.say()
        self.say(
            Text(dash * 2, "dim"),
            Text(f" {title} ", "bold"),
            Text(dash * (self.width - len(title) - 4), "dim"),
        )

    def card(self, card: str) -> Text:
        """A card in notation, such as `TH`, as it is shown: 10♥, or X♥ in the Hungarian pack."""
        return self._face(self.rank(card[0]).plain, card[1])

    def rank(self, rank: str) -> Text:
        is_tell = self.pack == tell_pack.PACK
        return Text(tell_pack.rank_face(self.t, rank) if is_tell else rank.replace("T", "10"), "bold")

    def suit(self, suit: str) -> Text:
        return self._face("", suit)

    def cards(self, cards: Iterable[str]) -> Text:
        return Text(self.gap).join(map(self.card, cards))

    def fill(self, sentence: str, **parts: str | int | Text) -> Text:
        """A translated sentence with styled text in its placeholders."""
        pieces: list[str | int | Text] = list(re.split(r"\{(\w+)\}", sentence))
        pieces[1::2] = [parts[str(name)] for name in pieces[1::2]]
        return Text.assemble(*(piece if isinstance(piece, Text) else str(piece) for piece in pieces))

    def flow(self, head: Text, items: Sequence[Text], gap: str = " ") -> None:
        """Items after a head, on as many lines as they need, and never split."""
        line, empty = head.copy(), True
        for item in items:
            if not empty and line.cell_len + len(gap) + item.cell_len > self.width:
                self.say(line)
                line, empty = Text(" " * head.cell_len), True
            line, empty = Text.assemble(line, "" if empty else gap, item), False
        self.say(line)

    def columns(self, items: Sequence[Text]) -> None:
        """Print the items in columns of equal width."""
        widest = max(item.cell_len for item in items)
        self.flow(Text(), [padded(item, widest) for item in items], gap="  ")

    def _face(self, rank: str, suit: str) -> Text:
        if self.pack != tell_pack.PACK:
            face = rank + (SYMBOLS[SUITS.index(suit)] if self.unicode else suit)
        elif self.unicode:
            face = rank + tell_pack.SIGNS[suit]
        else:
            face = f"{rank}-{suit}" if rank else suit
        if not self.coloured:
            return Text(face)
        edge = PADDING if self.unicode else ""
        return Text.assemble((f"{edge}{face}{edge}", RED_CARD if suit in "DH" else BLACK_CARD))

    def _write(self, text: Text, end: str, wrap: bool = True) -> None:
        if self._prompting:
            self.console.print()
            self._prompting = False
        if text.cell_len <= self.width or not (wrap and self.is_terminal):
            self.console.print(text, end=end, soft_wrap=True)
        else:
            self.console.print(text, end=end, width=self.width)


def padded(text: Text, width: int) -> Text:
    """The text, with spaces added up to a width in terminal cells."""
    return Text.assemble(text, " " * (width - text.cell_len))
