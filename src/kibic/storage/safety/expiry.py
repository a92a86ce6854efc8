"""Deleting reports, closures and bans when their time is up."""

from sqlalchemy import Connection

from kibic.storage.retention import Retention
from kibic.storage.safety.bans import drop_ended_bans
from kibic.storage.safety.closures import CLOSURE_DAYS, drop_closures_before
from kibic.storage.safety.reports import REPORT_DAYS, drop_reports_before


def drop_expired(connection: Connection, retention: Retention) -> None:
    """Delete the reports and closures that are past their days, and the bans that have ended."""
    drop_reports_before(connection, retention.cutoff(connection, REPORT_DAYS * 86400))
    drop_closures_before(connection, retention.cutoff(connection, CLOSURE_DAYS * 86400))
    drop_ended_bans(connection)
