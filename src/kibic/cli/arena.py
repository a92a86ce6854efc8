"""`kibic arena`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import kibic
from kibic.cli.failing import refuse
from kibic.cli.house_rules import RuleOption, read_game, read_rules
from kibic.text import one_line

FORFEITS_SHOWN = 5


def arena(
    game: Annotated[str, Argument(help=" or ".join(kibic.GAMES))],
    bots: Annotated[list[str], Argument(help=f"One a seat: {', '.join(kibic.BOT_LEVELS)}, or module:Class.")],
    players: Annotated[int | None, Option(help="The last bot fills the seats that are left.")] = None,
    games: Annotated[int, Option(min=1, max=10**7, help="Rounded up, so that all sit in every seat.")] = 1000,
    rule: RuleOption = None,
    seed: Annotated[int, Option(help="The first deal's seed; the others count on from it.")] = 0,
    cut_off: Annotated[int, Option(min=1, help="Moves after which a game has no winner.")] = 10_000,
    workers: Annotated[int | None, Option(min=1, max=256, show_default="all cores")] = None,
    records: Annotated[Path | None, Option(help="Save every game in this new or empty folder.")] = None,
    as_json: Annotated[bool, Option("--json", help="Report as JSON.")] = False,
) -> None:
    """Rank bots by playing them against each other on the same deals."""
    from concurrent.futures import BrokenExecutor

    from rich.console import Console
    from rich.progress import track

    from kibic.bots.arena import Contest, all_cores, play_contest
    from kibic.bots.standings import standings

    try:
        game = read_game(game)
        seats = max(2, len(bots)) if players is None else players
        kibic.new_game(game, seats)
        if seats < len(bots):
            raise ValueError(f"{len(bots)} bots do not fit in {seats} seats")
        seated = (*bots, *bots[-1:] * (seats - len(bots)))
        rules = read_rules(game, rule or [])
        contest = Contest(game, seated, -(-games // seats), seed, rules, cut_off, records)
        contest.check()
        if records is not None:
            records.mkdir(parents=True, exist_ok=True)
            if any(records.iterdir()):
                raise ValueError(f"{records} is not empty: choose another folder for --records")
    except (ValueError, OSError) as error:
        refuse(error)

    progress = Console(stderr=True)
    deals = play_contest(contest, min(workers or all_cores(), contest.deals))
    try:
        results = list(
            track(
                deals,
                "Playing",
                contest.deals,
                console=progress,
                transient=True,
                disable=not progress.is_terminal,
            )
        )
    except (BrokenExecutor, ValueError) as error:
        progress.print(f"A bot stopped the arena: {error}", markup=False)
        raise typer.Exit(1) from None
    except OSError as error:
        progress.print(f"The arena stopped: {error}", markup=False)
        raise typer.Exit(1) from None
    report = standings(contest, results)
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)


def _margin_text(bot: dict[str, Any]) -> str:
    if bot["margin_interval"] is None:
        return f"{bot['margin']:+.1f}"
    return f"{bot['margin']:+.1f} ± {bot['margin_interval'][1] - bot['margin']:.1f}"


def show(report: dict[str, Any]) -> None:
    """Print the arena's report as a table."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    margins = ["Margin"] if any(bot["margin"] is not None for bot in report["bots"]) else []
    figures = ("Seats", "Wins", "95% interval", *margins, "Median ms", "Max ms")
    table = Table(
        Column("Bot", overflow="fold"),
        *(Column(name, justify="right", no_wrap=True) for name in figures),
        box=box.SIMPLE_HEAD,
        collapse_padding=True,
        pad_edge=False,
        show_edge=False,
    )
    for bot in report["bots"]:
        low, high = bot["interval"]
        rate, times = f"{bot['win_rate']:.1%}", (f"{bot['median_ms']:.2f}", f"{bot['longest_ms']:.2f}")
        wins, margin = (rate, f"{low:.1%} – {high:.1%}"), [_margin_text(bot)] if margins else []
        table.add_row(one_line(bot["bot"]), str(bot["seats"]), *wins, *margin, *times)
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(
        f"{kibic.GAMES[report['game']].title}, {report['players']} players, {report['games']} games"
    )
    console.print(table)
    if report["unfinished"]:
        console.print(f"{report['unfinished']} games reached the cut-off and have no winner.")
    for forfeit in report["forfeits"][:FORFEITS_SHOWN]:
        where = f"seed {forfeit['seed']}, seat {forfeit['seat']}, move {forfeit['move_number']}"
        console.print(one_line(f"{forfeit['bot']} forfeits ({where}): {forfeit['cause']}"), soft_wrap=True)
    if len(report["forfeits"]) > FORFEITS_SHOWN:
        console.print(f"{len(report['forfeits'])} forfeits in all; --json lists them.")
