"""The `kibic` command. Each subcommand is the function of its name in the module of its name."""

import io
import sys
from importlib import import_module
from typing import Annotated

import typer

import kibic

HELP = ["-h", "--help"]
COMMANDS: list[str] = [
    # In the order of --help.
    "replay",
    "review",
    "verify",
    "serve",
    "play",
    "join",
    "arena",
    "backup",
    "restore",
    "reports",
    "tables",
    "close",
    "ban",
    "unban",
    "bans",
]


def show_version(asked: bool) -> None:
    """Answer `--version`, and exit."""
    if asked:
        print(f"kibic {kibic.__version__} ({'compiled' if kibic.COMPILED else 'plain Python'} engine)")
        raise typer.Exit


def options(
    version: Annotated[
        bool,
        typer.Option("--version", callback=show_version, is_eager=True, help="Show the version and engine."),
    ] = False,
) -> None:
    """Makaó and Fortuna Remi. With no command, serves the games and opens the browser."""


def build_app() -> typer.Typer:
    """The Typer application, with every command of `COMMANDS`."""
    # Tracebacks with local variables would print seeds and tokens.
    app = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": HELP}
    )
    app.callback()(options)
    for name in COMMANDS:
        app.command()(getattr(import_module(f"kibic.cli.{name}"), name))
    return app


def main() -> None:
    """Run the command with the program's arguments."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A letter that the terminal lacks is shown as "?".
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in (*HELP, "--version")):
        arguments = ["serve", *arguments]
    build_app()(arguments, prog_name="kibic")
