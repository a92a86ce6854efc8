"""Players' reports of names and chat lines."""

from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

from kibic.storage.database import now_in
from kibic.storage.players.schema import players
from kibic.storage.safety.bans import banned
from kibic.storage.safety.schema import reports
from kibic.tables.keys import new_id
from kibic.tables.timing import DAY_SECONDS

REPORT_DAYS = 90
REPORTS_A_DAY = 20
ID_LENGTH = 8


class Evidence(NamedTuple):
    """What the server found of the accused: `line` if one is reported, and else their `name` is.

    `names` are their others at the table. `lines` were said before, as (speaker, text or reaction).
    """

    name: str
    line: str | None = None
    names: tuple[str, ...] = ()
    lines: tuple[tuple[str, str], ...] = ()


class Report(NamedTuple):
    """A report as the operator reads it. `reporter` and `accused` are public ids, where there is one.

    `reporters` counts the players who have reported the accused.
    """

    id: str
    at: float
    handled: bool
    table_id: str | None
    reporter: str | None
    accused: str | None
    is_banned: bool
    reporters: int
    evidence: Evidence


def add_report(
    connection: Connection, player: str, accused: str | None, table_id: str | None, evidence: Evidence
) -> bool:
    """Store a report, unless the player has made the same. False if they have made `REPORTS_A_DAY` today."""
    now, own = now_in(connection), reports.c.player == player
    same = (reports.c.accused == accused, reports.c.name == evidence.name, reports.c.line == evidence.line)
    if connection.scalar(select(exists().where(own, reports.c.handled.is_(None), *same))):
        return True
    today = select(func.count()).where(own, reports.c.at > now - DAY_SECONDS)
    if connection.execute(today).scalar_one() >= REPORTS_A_DAY:
        return False
    context = orjson.dumps({"names": evidence.names, "lines": evidence.lines}).decode()
    row = {"id": new_id(ID_LENGTH), "player": player, "accused": accused, "table_id": table_id, "at": now}
    connection.execute(
        insert(reports), row | {"name": evidence.name, "line": evidence.line, "context": context}
    )
    return True


def read_reports(connection: Connection, handled_too: bool, limit: int) -> list[Report]:
    """Return the latest reports that await the operator, or the latest of all. The newest is last."""
    reporter, accused, others = players.alias("reporter"), players.alias("accused"), reports.alias("others")
    reporters = select(func.count(others.c.player.distinct())).where(others.c.accused == reports.c.accused)
    query = (
        select(
            reports,
            reporter.c.id.label("reporter_id"),
            accused.c.id.label("accused_id"),
            banned(connection, reports.c.accused).label("is_banned"),
            reporters.scalar_subquery().label("reporters"),
        )
        .outerjoin(reporter, reporter.c.key == reports.c.player)
        .outerjoin(accused, accused.c.key == reports.c.accused)
        .order_by(reports.c.at.desc())
        .limit(limit)
    )
    found = []
    for row in connection.execute(query if handled_too else query.where(reports.c.handled.is_(None))):
        context = orjson.loads(row.context)
        evidence = Evidence(row.name, row.line, tuple(context["names"]), tuple(map(tuple, context["lines"])))
        people = row.reporter_id, row.accused_id, bool(row.is_banned), row.reporters
        found.append(Report(row.id, row.at, row.handled is not None, row.table_id, *people, evidence))
    return found[::-1]


def accused_in(connection: Connection, report_id: str) -> tuple[str | None, str] | None:
    """Return the key and the name of whom a report accuses. None if there is no such report."""
    row = connection.execute(select(reports).where(reports.c.id == report_id)).first()
    return None if row is None else (row.accused, row.name)


def mark_handled(connection: Connection, report_id: str) -> bool:
    """Take a report off the operator's list. False if there is no such report."""
    return _mark(connection, reports.c.id == report_id) > 0


def mark_handled_against(connection: Connection, accused: str) -> int:
    """Take the reports of the player with this key off the operator's list, and return how many."""
    return _mark(connection, (reports.c.accused == accused) & reports.c.handled.is_(None))


def forget_reporter(connection: Connection, player: str) -> None:
    """Keep the reports that a player made, without saying who made them."""
    connection.execute(update(reports).where(reports.c.player == player).values(player=None))


def drop_reports_before(connection: Connection, cutoff: float) -> None:
    """Delete the reports made before `cutoff`."""
    connection.execute(delete(reports).where(reports.c.at < cutoff))


def _mark(connection: Connection, which: ColumnElement[bool]) -> int:
    return connection.execute(update(reports).where(which).values(handled=now_in(connection))).rowcount
