"""What the commands that take a record share: opening it, the reader's language, and printing."""

import os
import shutil
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import typer

from kibic.locales import LANGUAGES, Translator, negotiate, translator
from kibic.records import LARGEST_RECORD, Record, RecordError, load_record, read_record
from kibic.records.lines import one_line

UNREADABLE = 2


def reader_language(asked: str | None) -> Translator:
    if asked is None:
        names = ("LC_ALL", "LC_MESSAGES", "LANG")
        return translator(negotiate(next(filter(None, map(os.environ.get, names)), None)))
    if negotiate(asked) == "en" and not asked.lower().startswith("en"):
        raise typer.BadParameter(f"choose from {', '.join(LANGUAGES)}", param_hint="--language")
    return translator(negotiate(asked))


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


def say(*parts: str, wrap: bool = False, indent: int = 0) -> None:
    text = " " * indent + " ".join(parts)
    if wrap:
        width = min(shutil.get_terminal_size().columns, 100)
        text = textwrap.fill(text, max(width, 40), subsequent_indent=" " * indent)
    encoding = sys.stdout.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding))
