"""`kibic reports`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from kibic.cli.database import DatabaseOption
from kibic.cli.failing import fail
from kibic.cli.moderating import named, quoted, transaction, typed_id, when

if TYPE_CHECKING:
    from kibic.storage.safety.reports import Report


def reports(
    handled_too: Annotated[bool, Option("--all", help="Also those that are dealt with.")] = False,
    dismiss: Annotated[
        list[str] | None, Option(metavar="REPORT", help="Mark this report as dealt with.")
    ] = None,
    limit: Annotated[int, Option(min=1, max=100_000, help="Show the latest so many.")] = 50,
    db: DatabaseOption = None,
) -> None:
    """Read what players have reported."""
    from kibic.storage.safety.reports import mark_handled, read_reports

    if dismiss:
        with transaction(db, write=True) as connection:
            for report_id in dismiss:
                if not mark_handled(connection, typed_id(report_id)):
                    fail(f"There is no report {quoted(report_id)}. Nothing was dismissed.")
        print(f"Reports dismissed: {len(dismiss)}.")
        return
    with transaction(db) as connection:
        found = read_reports(connection, handled_too, limit + 1)
    if len(found) > limit:
        print("There are older ones too. Raise --limit to see them.\n")
    for report in found[-limit:]:
        _show(report)
    if found:
        print("Next: kibic ban REPORT, kibic close TABLE, or kibic reports --dismiss REPORT.")
    else:
        print("There are no reports." if handled_too else "No report is waiting.")


def _show(report: "Report") -> None:
    evidence = report.evidence
    subject = "a name" if evidence.line is None else "a line"
    print(f"Report {report.id} of {subject}, {when(report.at)}{', dealt with' if report.handled else ''}")
    notes = [f"player {report.accused}" if report.accused else "no known player"]
    if report.reporters > 1:
        notes.append(f"reported by {report.reporters} players")
    if report.is_banned:
        notes.append("banned")
    print(f"  Name     {named(evidence.name)} ({', '.join(notes)})")
    if evidence.names:
        print(f"  Also     {', '.join(map(quoted, evidence.names))}")
    if evidence.line is not None:
        print(f"  Line     {quoted(evidence.line)}")
    for number, (speaker, words) in enumerate(evidence.lines):
        print(f"  {'' if number else 'Before':8} {named(speaker)}: {quoted(words)}")
    if report.table_id:
        print(f"  Table    {report.table_id}")
    print(f"  From     {f'player {report.reporter}' if report.reporter else 'no known player'}\n")
