"""Fortuna Remi's actions, version 0. Twos are all alike in this game, so an action says only "2"."""

from itertools import combinations_with_replacement
from typing import Final

from mypy_extensions import i64

from kibic.core.cards import CARDS, RANKS, SUITS, TWOS
from kibic.games.fortuna.melds import GROUP, LOW, NO_END, PLACES, Meld, card_at
from kibic.games.fortuna.moves import MOST_MELDS, FortunaMove

WILD: Final[i64] = 4  # A two, in place of a card's suit.
ADDITIONS: Final = ("C", "D", "H", "S", "2", "low", "2 low", "high", "2 high")


def _runs() -> list[str]:
    return [
        "run " + " ".join([card_at(suit, low + at).text if naturals >> at & 1 else "2" for at in range(3)])
        for suit in range(4)
        for low in range(PLACES - 2)
        for naturals in range(1, 8)
    ]


# The suits of a group of three. No card exists three times, and a meld needs a card that is no two.
_GROUP_SUITS: Final = [suits for suits in combinations_with_replacement(range(5), 3) if len(set(suits)) > 1]
_GROUP_BY_COUNTS: Final[dict[int, int]] = {
    sum([1 << 2 * suit for suit in suits]): number for number, suits in enumerate(_GROUP_SUITS)
}


def _groups() -> list[str]:
    return [
        "group " + " ".join(["2" if suit == WILD else rank + SUITS[suit] for suit in suits])
        for rank in RANKS.replace("2", "")
        for suits in _GROUP_SUITS
    ]


_RUNS: Final = _runs()
_MELDS: Final = _RUNS + _groups()
_ADDS: Final = [f"add {index} {addition}" for index in range(MOST_MELDS) for addition in ADDITIONS]

FIRST_DISCARD: Final[i64] = 1
FIRST_LAYING: Final[i64] = 53
ACTION_NAMES: Final[list[str]] = [
    "draw",
    *[f"discard {card.text}" for card in CARDS],
    *[f"meld {meld}" for meld in _MELDS],
    *_ADDS,
    *[f"take {laying}" for laying in _MELDS + _ADDS],
]


def action_number(move: FortunaMove) -> i64:
    first: i64 = FIRST_LAYING + (len(_MELDS) + len(_ADDS) if move.takes else 0)
    if move.meld is not None:
        return first + _meld_number(move.meld) if len(move.meld.cards) == 3 else -1
    card = move.card
    if card is None:
        return 0
    if move.target < 0:
        return FIRST_DISCARD + card.index
    wild = card.bit & TWOS != 0
    if move.side == NO_END:
        addition: i64 = WILD if wild else card.suit_index
    else:
        addition = (5 if move.side == LOW else 7) + (1 if wild else 0)
    return first + len(_MELDS) + move.target * len(ADDITIONS) + addition


def _meld_number(meld: Meld) -> i64:
    if meld.low != GROUP:
        naturals: i64 = 0
        for at in range(i64(3)):
            if not meld.cards[at].bit & TWOS:
                naturals |= 1 << at
        return (meld.anchor.suit_index * (PLACES - 2) + meld.low) * 7 + naturals - 1
    counts: i64 = 0
    for card in meld.cards:
        counts += 1 << 2 * (WILD if card.bit & TWOS else card.suit_index)
    rank: i64 = max(meld.anchor.rank_index - 1, 0)
    return len(_RUNS) + rank * len(_GROUP_SUITS) + _GROUP_BY_COUNTS[counts]
