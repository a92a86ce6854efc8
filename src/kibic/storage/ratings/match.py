"""A rated match's seats, and what each thing that happens in it does to them and to the ratings."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, fields, replace

from sqlalchemy import Connection, bindparam, delete, select, update

from kibic.ratings.model import MODEL, Rating
from kibic.ratings.reasons import Reason
from kibic.storage.ratings.rows import OWED_FOR_A_HINT, add_owed, lock_ratings, ratings_of, store_rating
from kibic.storage.ratings.schema import rated_seats


@dataclass
class RatedSeat:
    """A row of `rated_seats`. While it is open, a `reason` means that only a loss will count."""

    match_id: str
    seat: int
    table_id: str
    game: str
    weight: float
    alone: bool
    player: str | None
    member: str | None
    mean: float
    deviation: float
    open: bool
    reason: Reason | None
    left_in: int | None
    before: float | None
    after: float | None
    at: float

    @property
    def rating(self) -> Rating:
        """What the seat counts as for its opponents."""
        return Rating(self.mean, self.deviation)


_COLUMNS = rated_seats.c
_READ = (
    select(*(_COLUMNS[field.name] for field in fields(RatedSeat)))
    .where(_COLUMNS.match_id.in_(bindparam("matches", expanding=True)))
    .order_by(_COLUMNS.match_id, _COLUMNS.seat)
)
_LOCK = _READ.with_for_update()
_OF_MATCH = _COLUMNS.match_id == bindparam("match")
_CHANGE = update(rated_seats).where(_OF_MATCH, _COLUMNS.seat == bindparam("number"))
_DROP_UNOWNED = delete(rated_seats).where(_OF_MATCH, _COLUMNS.player.is_(None))


class RatedMatch:
    """The locked seats of a match that is open for somebody. Get it from `lock_matches`, and `save` it."""

    def __init__(self, connection: Connection, seats: list[RatedSeat]) -> None:
        self.seats = seats
        self._connection = connection
        self._stored = [replace(seat) for seat in seats]

    def hint(self, number: int, is_opening: bool, at: float) -> None:
        """Give a seat that asked for a hint no result. `is_opening` means before its first move."""
        seat = self.seats[number]
        if seat.player is None:
            seat.reason = "hint"
        elif seat.open and not is_opening:
            add_owed(self._connection, seat.player, seat.game, OWED_FOR_A_HINT)
        self.void(number, "hint", at)

    def forbid_gain(self, number: int, reason: Reason) -> None:
        """Let only a loss count for this seat."""
        seat = self.seats[number]
        if seat.open and seat.reason is None:
            seat.reason = reason

    def void(self, number: int, reason: Reason, at: float) -> None:
        """Give this seat no result."""
        seat = self.seats[number]
        if seat.open:
            seat.open, seat.reason, seat.at = False, reason, at

    def void_all(self, reason: Reason, at: float) -> None:
        """Give no result to those who have none yet."""
        for seat in self.seats:
            self.void(seat.seat, reason, at)

    def leave(self, number: int, reason: Reason, at: float) -> None:
        """Put a seat behind all who are still playing. If only one is, that one has won."""
        leaver = self.seats[number]
        if leaver.left_in is not None:
            return
        playing = [seat for seat in self.seats if seat.left_in is None]
        leaver.left_in = len(playing)
        if leaver.open:
            leaver.reason = leaver.reason or reason
            self._settle(leaver, {}, at)
        if len(playing) == 2:
            last = next(seat for seat in playing if seat is not leaver)
            self._settle(last, {}, at)
            last.reason = last.reason or "others_left"

    def finish(self, places: Mapping[int, int], at: float) -> None:
        """Rate everyone who is still playing by the final places."""
        for seat in self.seats:
            self._settle(seat, places, at)

    def _settle(self, seat: RatedSeat, places: Mapping[int, int], at: float) -> None:
        if not seat.open or seat.player is None:
            return
        seat.open, seat.at = False, at

        def rank(one: RatedSeat) -> tuple[int, int]:
            return one.left_in or 0, 0 if one.left_in else places.get(one.seat, 0)

        beaten = [other.rating for other in self.seats if rank(other) > rank(seat)]
        ahead = [other for other in self.seats if rank(other) < rank(seat)]
        # Being beaten by someone who had hints is not held against those who play to the end.
        lost_to = [other.rating for other in ahead if seat.left_in or other.reason != "hint"]
        if ahead and not lost_to and not beaten:
            seat.reason = "others_had_hints"
            return
        before = ratings_of(self._connection, [seat.player], seat.game)[seat.player]
        after = MODEL.rate(before, beaten, lost_to, seat.weight)
        if after.mean < before.mean or seat.reason in (None, "left", "abandoned"):
            seat.before, seat.after = before.mean, after.mean
            store_rating(self._connection, seat.player, seat.game, after, 1)
            add_owed(self._connection, seat.player, seat.game, -1)

    def save(self) -> None:
        """Store what has changed, and drop the rows that were needed only while the match was open."""
        match_id = self.seats[0].match_id
        for seat, stored in zip(self.seats, self._stored, strict=True):
            changes = {name: value for name, value in vars(seat).items() if value != getattr(stored, name)}
            if changes:
                self._connection.execute(_CHANGE, {"match": match_id, "number": seat.seat, **changes})
        if not any(seat.open for seat in self.seats):
            self._connection.execute(_DROP_UNOWNED, {"match": match_id})


def read_seats(connection: Connection, match_ids: Collection[str], lock: bool = False) -> list[RatedSeat]:
    """Return these matches' seats, by match and then by seat."""
    rows = connection.execute(_LOCK if lock else _READ, {"matches": list(match_ids)})
    return [RatedSeat(*row) for row in rows]


def lock_matches(connection: Connection, match_ids: Collection[str]) -> dict[str, RatedMatch]:
    """Lock those of the matches that are open for somebody, with those players' ratings."""
    seats = read_seats(connection, match_ids, lock=True)
    lock_ratings(connection, ((seat.player, seat.game) for seat in seats if seat.open and seat.player))
    return {
        match_id: RatedMatch(connection, [seat for seat in seats if seat.match_id == match_id])
        for match_id in {seat.match_id for seat in seats if seat.open}
    }
