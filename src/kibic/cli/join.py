"""`kibic join`."""

from typing import Annotated

import typer
from typer import Argument, Option

from kibic.cli.language import LanguageOption, reader_language
from kibic.tables.names import NAME_LENGTH


def join(
    link: Annotated[str, Argument(help="The table's link, from its waiting room.")],
    bot: Annotated[str | None, Option(help="Let a bot play: module:Class, or a level.")] = None,
    name: Annotated[
        str | None, Option(help="The name that the others see.", show_default="the bot's")
    ] = None,
    stay: Annotated[bool, Option("--stay", help="Keep the bot at the table for rematches.")] = False,
    seed: Annotated[int | None, Option(min=0, help="For the bot.")] = None,
    language: LanguageOption = None,
) -> None:
    """Sit at a server's table, yourself or with your bot."""
    from kibic.bots.loading import load_bot
    from kibic.terminal.client import Client, Link
    from kibic.terminal.errors import CommandError
    from kibic.terminal.exits import clean_exit
    from kibic.terminal.remote import RemoteGame
    from kibic.terminal.remote_bot import RemoteBot
    from kibic.terminal.screen import Screen

    t = reader_language(language)
    screen = Screen(t)
    try:
        player = None if bot is None else load_bot(bot, seed)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--bot") from None

    with clean_exit(screen):
        client = Client(Link.read(link, t), t)
        if player is not None and client.link.secret:
            raise CommandError(
                t.gettext("That link holds a person's seat. Give the bot the table's own link.")
            )
        keeps_seat = False
        try:
            table = client.enter(name or (bot or "").rpartition(":")[2][:NAME_LENGTH], player is not None)
            if player is None:
                person = RemoteGame(screen, client, table)
                try:
                    person.run()
                except KeyboardInterrupt:
                    keeps_seat = person.keep_slow_seat()
                    raise
                keeps_seat = person.table["is_over"] or person.keep_slow_seat()
            else:
                RemoteBot(screen, client, table, player).run(stay)
                keeps_seat = True
        finally:
            # After the end, leaving would take the name off the result that the others are reading.
            if not keeps_seat:
                client.leave()
