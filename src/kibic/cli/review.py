"""`kibic review`: winning chances and the costliest decisions of a recorded game."""

import json
import math
from typing import TYPE_CHECKING, Annotated

import typer

from kibic.cli.language import LanguageOption, reader_language
from kibic.cli.record_file import (
    RecordFile,
    card_lines,
    check_seat,
    playable_record,
    say,
    seat_names,
)
from kibic.locales import Translator
from kibic.records import Record

if TYPE_CHECKING:
    from kibic.coach.review import Review

BARS = "▁▂▃▄▅▆▇█"


def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(help="The seat whose decisions are judged.")] = 0,
    effort: Annotated[
        float | None,
        typer.Option(min=0.01, max=100, help="2 looks twice as long.", show_default="1; in plain Python 0.3"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    language: LanguageOption = None,
) -> None:
    """Show each player's winning chances through a record, and one player's costliest decisions."""
    from rich.console import Console
    from rich.progress import Progress

    from kibic.coach.review import USUAL_EFFORT, Reviewer

    if effort is not None and math.isnan(effort):
        raise typer.BadParameter("give a number", param_hint="--effort")
    t = reader_language(language)
    record = playable_record(file, t)
    reviewer = Reviewer(record, check_seat(record, seat), effort or USUAL_EFFORT)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(t.gettext("The kibic is going through the game…"), total=1)
        while (result := reviewer.work(0.2).result) is None:
            bar.update(task, completed=reviewer.progress)
    if as_json:
        print(json.dumps(result.to_dict()))
    else:
        _print(record, result, t)


def _print(record: Record, result: "Review", t: Translator) -> None:
    from kibic.coach.wording import explain_mistake, graphs_deals, summary_of

    names = seat_names(record, t)
    say(t.gettext("Prospects in each deal") if graphs_deals(record) else t.gettext("Winning chances"))
    for seat, name in enumerate(names):
        bars = "".join(BARS[round(chances[seat] * (len(BARS) - 1))] for _, chances in result.graph)
        say(name.ljust(max(map(len, names))), bars, indent=2)
    say()
    say(f"{names[result.seat]}:", *summary_of(result, t), wrap=True)
    for mistake in result.mistakes:
        explanation = explain_mistake(record, mistake, t)
        say()
        say(t.gettext("Move {number}", number=mistake.decision.ply + 1))
        for line in card_lines(record.game_after(mistake.decision.ply), names, result.seat, t):
            say(line, indent=2, wrap=True)
        say(t.gettext("Played: {moves}", moves=", ".join(mistake.decision.played)), indent=2, wrap=True)
        say(t.gettext("Better: {moves}", moves=", ".join(mistake.found.better)), indent=2, wrap=True)
        say(explanation.why, explanation.price, indent=2, wrap=True)
