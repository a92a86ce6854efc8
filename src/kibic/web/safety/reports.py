"""Reporting a name or a chat line to the operator."""

import logging

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from kibic.storage.safety.encounters import evidence_at
from kibic.storage.safety.reports import REPORTS_A_DAY, Evidence, add_report
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.app_state import database_of
from kibic.web.errors import HttpRefusal
from kibic.web.safety.people import Someone, meeting_with

logger = logging.getLogger("kibic")

router = APIRouter()

REPORTS = limits.per_browser("reports", (30, 1 / 600), (120, 1 / 120))


class NewReport(Someone):
    text: bodies.ChatLine | None = Field(
        None, description="A line of `member`'s, as you received it. With none, the name is reported."
    )


class Reported(BaseModel):
    reported: bool = True


@router.post("/reports")
async def report(request: Request, body: NewReport) -> Reported:
    """Report a name or a line. The server copies it from its own records, with the lines before it."""
    limits.spend(request, REPORTS)
    player, other, table, own = await meeting_with(request, body)
    database, table_id = database_of(request), table.id if table else None
    evidence: Evidence | None = None
    if table_id is not None:
        evidence = await database.read(
            lambda db: evidence_at(db, table_id, body.member or "", other, body.text, own.id if own else None)
        )
    elif body.text is None:
        name, *others = dict.fromkeys(other.names)
        evidence = Evidence(name, names=tuple(filter(None, others)))
    if evidence is None:
        raise HttpRefusal("no_line", "That message is no longer at the table.", 404)
    if not await database.write(lambda db: add_report(db, player, other.key, table_id, evidence)):
        raise HttpRefusal(
            "too_many_reports",
            "You can send {limit} reports a day. You can still block people.",
            429,
            limit=REPORTS_A_DAY,
        )
    logger.warning("A player has sent a report. Read it with `kibic reports`.")
    return Reported()
