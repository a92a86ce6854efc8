"""`kibic play`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import kibic
from kibic.bots.levels import DEFAULT_LEVEL
from kibic.cli.failing import refuse
from kibic.cli.house_rules import RuleOption, read_game, read_rules
from kibic.cli.language import LanguageOption, reader_language
from kibic.tables.names import NAME_LENGTH
from kibic.text import first_letters, one_line


def play(
    game: Annotated[str, Argument(help=" or ".join(kibic.GAMES))],
    players: Annotated[int, Option(help="You and the bots.")] = 3,
    level: Annotated[
        str, Option(help=f"{', '.join(kibic.BOT_LEVELS)}, or your module:Class.")
    ] = DEFAULT_LEVEL,
    rule: RuleOption = None,
    seed: Annotated[int | None, Option(help="The same seed deals the same cards.")] = None,
    name: Annotated[str, Option(help="Your name.")] = "",
    pause: Annotated[float, Option(min=0, max=60, help="Seconds for a bot's move; none in a pipe.")] = 0.5,
    record: Annotated[Path | None, Option(help="Save the game here, for kibic review.")] = None,
    language: LanguageOption = None,
) -> None:
    """Play against bots in the terminal."""
    from kibic.bots.loading import load_bot
    from kibic.tables.packs import with_enough_cards
    from kibic.terminal.exits import clean_exit
    from kibic.terminal.local import LocalGame
    from kibic.terminal.screen import Screen

    screen = Screen(reader_language(language))
    try:
        game = read_game(game)
        asked = read_rules(game, rule or [])
        # Whoever typed the number of packs gets the error rather than another number.
        names_packs = any(typed.strip().lower().startswith("packs") for typed in rule or [])
        rules = asked if names_packs else with_enough_cards(kibic.GAMES[game], asked, players)
        dealt = kibic.new_game(game, players, seed, rules)
        # The bots' seeds follow from the game's without giving it away.
        bot_seed = int(kibic.seed_hash(dealt.seed)[:8], 16)
        bots = [load_bot(level, bot_seed + seat) for seat in range(1, players)]
        if record is not None:
            record.open("x").close()  # Better to fail now than after the game, and never overwrite.
    except FileExistsError:
        refuse(f"{record} exists already: choose another name for --record")
    except (ValueError, OSError) as error:
        refuse(error)
    if rules != asked:
        screen.say(screen.t.gettext("One pack is too few cards for this many players, so you play with two."))

    name = first_letters(one_line(name), NAME_LENGTH)
    local = LocalGame(screen, dealt, bots, name, pause if screen.is_terminal else 0)
    with clean_exit(screen):
        try:
            local.run()
        finally:
            if record is not None:
                record.write_text(local.game.record(list(local.board.names)), encoding="utf-8")
