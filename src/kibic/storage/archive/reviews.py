"""Stored reviews, and the leases by which one node at a time works on each."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from kibic.storage.archive.schema import reviews
from kibic.storage.database import now_in

LEASE_SECONDS = 12


class Lease(NamedTuple):
    """One worker's sole right to review a seat's play in a match. It lapses unless it is renewed."""

    match_id: str
    seat: int
    worker: str


class ReviewState(NamedTuple):
    """Progress from 0 to 1, and once the review is done its result as JSON."""

    progress: float
    result: str | None


def review_state(connection: Connection, match_id: str, seat: int) -> ReviewState | None:
    """Return how far a review has got. None if nobody has made it and nobody is making it."""
    query = select(reviews.c.progress, reviews.c.result).where(*_of(match_id, seat), ~_lapsed(connection))
    row = connection.execute(query).first()
    return None if row is None else ReviewState(*row)


def claim(connection: Connection, lease: Lease) -> None:
    """Take the lease. If the review is done or in other hands, `Database.write` raises `Conflict`."""
    connection.execute(delete(reviews).where(*_of(lease.match_id, lease.seat), _lapsed(connection)))
    connection.execute(insert(reviews), {**lease._asdict(), "touched": now_in(connection), "progress": 0.0})


def renew(connection: Connection, lease: Lease, now: ReviewState) -> bool:
    """Store the progress and extend the lease. False if another worker took it, or the match was deleted."""
    changes = update(reviews).where(*_held(lease)).values(touched=now_in(connection), **now._asdict())
    return connection.execute(changes).rowcount == 1


def release(connection: Connection, lease: Lease) -> None:
    """Give up an unfinished review, so that anyone can begin it again."""
    connection.execute(delete(reviews).where(*_held(lease), reviews.c.result.is_(None)))


def _of(match_id: str, seat: int) -> list[ColumnElement[bool]]:
    return [reviews.c.match_id == match_id, reviews.c.seat == seat]


def _held(lease: Lease) -> list[ColumnElement[bool]]:
    return [*_of(lease.match_id, lease.seat), reviews.c.worker == lease.worker]


def _lapsed(connection: Connection) -> ColumnElement[bool]:
    now = now_in(connection)  # A lease from the future was taken before the clock was set back.
    return reviews.c.result.is_(None) & ~reviews.c.touched.between(now - LEASE_SECONDS, now + LEASE_SECONDS)
