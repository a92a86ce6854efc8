"""Each day's deals, and how long their cards stay secret."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, exists, insert, select, update

from kibic.storage.daily.schema import daily_deals, daily_tries
from kibic.storage.database import now_in
from kibic.tables.daily.deal import Deal
from kibic.tables.keys import new_secret

#: In place of a day: the deal that was picked ahead, for whichever day is played next.
NEXT = "next"
#: So long after its day a game can still be finished and ranked.
OVERTIME_SECONDS = 3600


@dataclass(frozen=True)
class DaysDeal:
    """A day's deal, when the day `ends`, and the moves of the `master`'s game once it is played."""

    day: str
    deal: Deal
    secret: str = field(repr=False)
    ends: float
    master: Sequence[str] | None = field(repr=False)


def find_deal(connection: Connection, day: str, game: str) -> DaysDeal | None:
    """Return the deal of this day and game, if it has one."""
    row = connection.execute(select(daily_deals).where(*_of(day, game))).first()
    if row is None:
        return None
    master = None if row.master is None else row.master.splitlines()
    return DaysDeal(day, Deal(game, int(row.seed)), row.secret, row.ends, master)


def has_next(connection: Connection, game: str) -> bool:
    """Whether a deal of this game has been picked ahead."""
    return bool(connection.scalar(select(exists().where(*_of(NEXT, game)))))


def store_next(connection: Connection, deal: Deal) -> None:
    """Keep a deal for the next day that needs one. If there is one, `Database.write` raises `Conflict`."""
    row = {"day": NEXT, "game": deal.game, "seed": str(deal.seed), "secret": new_secret()}
    connection.execute(insert(daily_deals), row)


def use_next(connection: Connection, day: str, game: str, ends: float) -> bool:
    """Give the day the deal that was picked ahead, if there is one. `Conflict` if the day has a deal."""
    change = update(daily_deals).where(*_of(NEXT, game)).values(day=day, ends=ends)
    return connection.execute(change).rowcount == 1


def store_master(connection: Connection, day: str, game: str, moves: Sequence[str]) -> None:
    """Keep the master's game, unless another node has."""
    unplayed = update(daily_deals).where(*_of(day, game), daily_deals.c.master.is_(None))
    connection.execute(unplayed.values(master="\n".join(moves)))


def is_sealed(connection: Connection, day: str, game: str) -> bool:
    """Whether the cards are still secret: during the day, and in overtime while someone is still playing."""
    ends: float = connection.execute(select(daily_deals.c.ends).where(*_of(day, game))).scalar_one()
    now, tries = now_in(connection), daily_tries.c
    if not ends <= now < ends + OVERTIME_SECONDS:
        return now < ends
    playing = exists().where(
        tries.day == day, tries.game == game, tries.score.is_(None), tries.finished.is_(None)
    )
    return bool(connection.scalar(select(playing)))


def _of(day: str, game: str) -> list[ColumnElement[bool]]:
    return [daily_deals.c.day == day, daily_deals.c.game == game]
