"""How one result changes a rating: openskill's Bradley-Terry model, on Elo's scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log, sqrt
from typing import NamedTuple

#: A lead of this many points multiplies the odds of winning by e, so that 400 multiplies them by ten.
SCALE = 400 / log(10)
#: A rating is provisional while its deviation is greater.
SETTLED_DEVIATION = 80.0


class Rating(NamedTuple):
    """An estimate of strength, and its standard deviation. A bot's has none."""

    mean: float
    deviation: float = 0.0

    @property
    def is_provisional(self) -> bool:
        """Whether too little is known yet to rank the player by it."""
        return self.deviation > SETTLED_DEVIATION


@dataclass(frozen=True)
class Model:
    """The parameters. benchmarks/ratings.py compares others.

    `drift` is the deviation that each match adds, so that a rating goes on following a player who improves.
    """

    newcomer: Rating = Rating(1500.0, 200.0)  # noqa: RUF009 (a tuple, so not shared state)
    drift: float = 4.0

    def rate(self, own: Rating, beaten: Sequence[Rating], lost_to: Sequence[Rating], weight: float) -> Rating:
        """Return a player's rating after a match. Opponents who shared their place are in neither list.

        `weight` is how much strength decides at this table: see `kibic.ratings.measured.skill_weight`.
        """
        from openskill.models import BradleyTerryFull  # Slow to import, and a server may never need it.

        if not beaten and not lost_to:
            return own
        # openskill's own gamma would take hundreds of matches to settle a rating, and overshoot meanwhile.
        model = BradleyTerryFull(beta=SCALE / sqrt(2) / weight, tau=self.drift * weight, gamma=_undamped)
        teams = [[model.rating(*rating)] for rating in (own, *lost_to, *beaten)]
        ranks = [2.0] + [1.0] * len(lost_to) + [3.0] * len(beaten)
        after = model.rate(teams, ranks)[0][0]
        return Rating(after.mu, after.sigma)

    def combined(self, one: Rating, other: Rating) -> Rating:
        """Return the rating of one person who earned both. Each counts by how much is known of it."""
        parts = ((one, 1), (other, 1), (self.newcomer, -1))  # Both began from the same first guess.
        precision = sum(sign / rating.deviation**2 for rating, sign in parts)
        mean = sum(sign * rating.mean / rating.deviation**2 for rating, sign in parts) / precision
        low, high = sorted((one.mean, other.mean))
        return Rating(min(max(mean, low), high), 1 / sqrt(precision))

    def progress(self, rating: Rating) -> float:
        """Return how far a rating has come towards being settled, from 0 to 1, about evenly by matches."""
        first, now, needed = (d**-2 for d in (self.newcomer.deviation, rating.deviation, SETTLED_DEVIATION))
        return min(max((now - first) / (needed - first), 0.0), 1.0)


def _undamped(
    c: float,
    k: int,
    mu: float,
    sigma_squared: float,
    team: Sequence[object],
    rank: int,
    weights: list[float] | None = None,
) -> float:
    # A winner's pairs all come from one win, so together they tell little more than two pairs would.
    return 2 / k


MODEL = Model()
