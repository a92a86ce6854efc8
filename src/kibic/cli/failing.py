"""Ending a command that cannot go on."""

import sys
from typing import NoReturn

import typer

from kibic.text import one_line


def fail(message: str) -> NoReturn:
    """End the command with one line and status 1."""
    print(message, file=sys.stderr)
    raise typer.Exit(1)


def refuse(cause: object) -> NoReturn:
    """End the command with one line that says why the game cannot be set up."""
    typer.echo(f"Error: {one_line(str(cause))}", err=True)
    raise typer.Exit(2)
