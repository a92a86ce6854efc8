"""Deleting reports, closures and bans when their time is up."""

from sqlalchemy import Connection

from kibic.storage.retention import Retention
from kibic.storage.safety.bans import drop_ended_bans
from kibic.storage.safety.closures import CLOSURE_DAYS, drop_closures_before
from kibic.storage.safety.reports import REPORT_DAYS, drop_reports_before
from kibic.tables.timing import DAY_SECONDS


def drop_expired(connection: Connection, retention: Retention) -> None:
    """Delete the reports and closures that are past their days, and the bans that have ended."""
    drop_reports_before(connection, retention.cutoff(connection, REPORT_DAYS * DAY_SECONDS))
    drop_closures_before(connection, retention.cutoff(connection, CLOSURE_DAYS * DAY_SECONDS))
    drop_ended_bans(connection)
