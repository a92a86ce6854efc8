"""Who is ahead of whom."""

from collections.abc import Sequence
from typing import NamedTuple


class Standing(NamedTuple):
    """`place` counts from 1, and seats that tie share it. `points` is None in a game without points."""

    seat: int
    place: int
    points: int | None


def ranked(keys: Sequence[int], points: Sequence[int] | None) -> list[Standing]:
    """The seats in order of their keys, lowest first."""
    order = sorted(keys)
    return [
        Standing(seat, order.index(keys[seat]) + 1, None if points is None else points[seat])
        for seat in sorted(range(len(keys)), key=keys.__getitem__)
    ]
