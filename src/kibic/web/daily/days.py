"""Days in the operator's time zone."""

from datetime import date, datetime, time, timedelta, tzinfo


def day_at(moment: float, zone: tzinfo) -> date:
    """Return the date at this many seconds since 1970."""
    return datetime.fromtimestamp(moment, zone).date()


def end_of(day: date, zone: tzinfo) -> float:
    """Return the moment at which the next day begins."""
    return datetime.combine(day + timedelta(1), time(), zone).timestamp()
