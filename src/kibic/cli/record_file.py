"""What the commands that take a record share: opening it, and printing."""

import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from kibic import Game
from kibic.locales import Translator
from kibic.records import LARGEST_RECORD, Record, RecordError, load_record, read_record
from kibic.records.verifying import checked_game
from kibic.text import one_line

UNREADABLE = 2

RecordFile = Annotated[Path, typer.Argument(help="A record, or - for standard input.", allow_dash=True)]


@contextmanager
def opened_record(file: Path, t: Translator) -> Iterator[Record]:
    """A fault in the file, also one that shows only when it is played, ends the command with one line."""
    try:
        try:
            piped = str(file) == "-"
            record = read_record(sys.stdin.buffer.read(LARGEST_RECORD + 1)) if piped else load_record(file)
        except OSError as error:
            typer.echo(f"{one_line(str(file))}: {error.strerror}.", err=True)
            raise typer.Exit(UNREADABLE) from None
        yield record
    except RecordError as error:
        typer.echo(f"{one_line(str(file))}: {error.in_words(t)}", err=True)
        raise typer.Exit(UNREADABLE) from None


def playable_record(file: Path, t: Translator) -> Record:
    """Read a record and check that its moves are legal, or end the command with the cause."""
    with opened_record(file, t) as record:
        checked_game(record)
    return record


def check_seat(record: Record, seat: int) -> int:
    """The value of `--seat`, if the record has such a seat."""
    if not 0 <= seat < record.players:
        raise typer.BadParameter(f"this record has seats 0 to {record.players - 1}", param_hint="--seat")
    return seat


def seat_names(record: Record, t: Translator) -> list[str]:
    """Each seat's name in the record, or else its number in words."""
    return [record.names.get(seat) or t.gettext("Seat {seat}", seat=seat) for seat in range(record.players)]


def card_lines(game: Game, names: Sequence[str], viewer: int | None, t: Translator) -> Iterator[str]:
    """The cards as one seat sees them, or with no viewer all hands."""
    for seat, hand in enumerate(game.hands):
        cards = repr(hand) if viewer in (None, seat) else t.ngettext("{n} card", "{n} cards", len(hand))
        open_cards = [" ".join([laid["kind"], *laid["cards"]]) for laid in game.laid(seat)]
        yield " | ".join([f"{names[seat]}: {cards}", *open_cards])
    if game.pile:
        yield t.gettext("Top card: {card}", card=game.pile[-1])


def say(*parts: str, wrap: bool = False, indent: int = 0) -> None:
    """Print the parts as one line, joined by spaces; `wrap` folds it to the terminal's width."""
    text = " " * indent + " ".join(parts)
    if wrap:
        width = min(shutil.get_terminal_size().columns, 100)
        text = textwrap.fill(text, max(width, 40), subsequent_indent=" " * indent)
    print(text)
