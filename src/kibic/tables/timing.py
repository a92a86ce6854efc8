"""When a player's time begins to count. All times are seconds since 1970."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

DAY_SECONDS = 24 * 3600
# After a deal, every clock waits this long for the score sheet.
SCORE_SHEET_SECONDS = 25
# It waits up to this long for a player who says that they are reading it.
READING_SECONDS = 120
# After this long without a move on their turn, the others may let a bot cover for someone who is online.
IDLE_SECONDS = 120


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """Who is reading the score of the deal that ended at the time `shown`, and who closed it when."""

    shown: float
    readers: frozenset[int] = frozenset()
    closed: Mapping[int, float] = field(default_factory=dict)

    def waits_until(self, seat: int) -> float:
        """Return the time before which this seat's clock does not run."""
        longest = self.shown + (READING_SECONDS if seat in self.readers else SCORE_SHEET_SECONDS)
        return min(longest, self.closed.get(seat, longest))

    def after(self, seat: int, reading: bool, at: float) -> Self:
        """Return the sheet once this seat has opened or closed it. Opening it again buys no more time."""
        if seat in self.closed:
            return self
        if reading:
            return replace(self, readers=self.readers | {seat})
        return replace(self, closed={**self.closed, seat: at})
