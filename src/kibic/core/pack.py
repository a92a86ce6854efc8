"""The cards that a game is played with."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core.cards import CARDS, RANKS, Card
from kibic.core.hand import Hand, hand_of

#: The ranks of each kind of pack. All have the four suits.
PACK_RANKS: Final = {"french": RANKS, "hungarian": "A789TJQK"}


@final
class Pack:
    """One or two packs of one kind. Get it with `pack_of`.

    `cards` lists them in the order that a deal shuffles, `mask` has a bit for each different card,
    and `ranks` goes from low to high.
    """

    def __init__(self, name: str, copies: int) -> None:
        self.name: Final = name
        self.copies: Final = copies
        self.ranks: Final = PACK_RANKS[name][1:] + "A"
        self.cards: Final[list[Card]] = [card for card in CARDS if card.rank in PACK_RANKS[name]] * copies
        self.size: Final[int] = len(self.cards)
        self.mask: Final[i64] = hand_of(self.cards).once

    def as_hand(self) -> Hand:
        """A new hand that holds every card."""
        return Hand(self.mask, self.mask * (self.copies - 1), self.size)

    def __repr__(self) -> str:
        return f"<{self.copies} × {self.name} pack>"

    def __reduce__(self) -> tuple[Any, ...]:
        return pack_of, (self.name, self.copies)


_PACKS: Final = {(name, copies): Pack(name, copies) for name in PACK_RANKS for copies in (1, 2)}


def pack_of(name: str, copies: int) -> Pack:
    """One or two copies of the "french" or the "hungarian" pack."""
    return _PACKS[name, copies]
