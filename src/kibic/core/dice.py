"""Cheap chance for bots and play-outs. It is guessable, so it never deals a real game."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kibic.core.cards import Card

# Multiply-with-carry. Products stay under 2**63, so compiled and plain Python agree.
_MULTIPLIER: Final[i64] = 2083801278
_LOW_HALF: Final[i64] = 0xFFFFFFFF


@final
@mypyc_attr(acyclic=True)
class Dice:
    def __init__(self, seed: int) -> None:
        self.state: i64 = 1
        while seed > 0:
            self.stir(seed & 0xFFFFFFF)
            seed >>= 28
        self.stir(0)

    def stir(self, value: i64) -> None:
        """Make all later rolls depend on a value, in a way that is unlike its neighbours'."""
        state = self.state ^ value
        for _round in range(i64(3)):
            state = (state & _LOW_HALF) * _MULTIPLIER + ((state >> 32) & 0xFFFFFFF) + 1
            state ^= state >> 29
        self.state = state | 1

    def below(self, limit: i64) -> i64:
        """A whole number under a limit of at most 2**31."""
        self.state = (self.state & _LOW_HALF) * _MULTIPLIER + (self.state >> 32)
        return ((self.state & _LOW_HALF) * limit) >> 32

    def copy(self) -> "Dice":
        twin = Dice(0)
        twin.state = self.state
        return twin

    def shuffle(self, cards: list[Card]) -> None:
        last: i64 = len(cards) - 1
        while last > 0:
            place = self.below(last + 1)
            cards[last], cards[place] = cards[place], cards[last]
            last -= 1
