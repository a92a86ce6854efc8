"""How well a deal of the day was played."""

from collections.abc import Sequence
from dataclasses import dataclass

from kibic.tables.daily.deal import SEAT, Deal

_WIN = 1_000_000


@dataclass(frozen=True)
class Result:
    """`lead` is the points ahead of the better bot, in a game with points. `cards` are those left in hand."""

    won: bool = False
    lead: int | None = None
    cards: int = 0
    turns: int = 0
    gave_up: bool = False

    @property
    def score(self) -> int:
        """Higher is better: the lead, or with no points a win in few turns and then few cards left."""
        if self.gave_up:
            return -_WIN
        if self.lead is not None:
            return self.lead
        return _WIN - self.turns if self.won else -self.cards


GAVE_UP = Result(gave_up=True)


def result_of(deal: Deal, moves: Sequence[str]) -> Result:
    """Return the result of a game with these moves, which were played to its end."""
    game = deal.after(moves)
    points = {one.seat: one.points for one in game.standings() if one.points is not None}
    lead = points.pop(SEAT) - max(points.values()) if points else None
    return Result(SEAT in game.winners, lead, len(game.hands[SEAT]), sum(1 for _ in deal.turns(moves)))
