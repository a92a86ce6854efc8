"""What each card does (H2), read from text such as "2:draw2,3:draw3,A:suit"."""

import re
from reprlib import repr as brief
from typing import Final, final

from mypy_extensions import i64

from kibic.core.cards import ACES, CARDS, RANKS, Card, find_card, plain_word
from kibic.core.pack import Pack

USUAL_POWERS: Final = "2:draw2,3:draw3,A:suit"
#: The powers that come with a number of cards, and the others.
COUNTED_KINDS: Final = ("draw", "back")
OTHER_KINDS: Final = ("suit", "wild", "rank", "skip", "stop", "reverse", "again")

_POWER: Final = re.compile(f"({'|'.join(COUNTED_KINDS)})[1-9]|{'|'.join(OTHER_KINDS)}")


@final
class Power:
    """`kind` is "plain" for a card that does nothing. `count` is the cards that "draw" and "back" give."""

    def __init__(self, text: str, cards: i64) -> None:
        self.text: Final = text
        self.kind: Final = text.rstrip("123456789")
        self.count: Final[i64] = int(text[-1]) if text[-1].isdigit() else 0
        self.cards: Final[i64] = cards  # All that have this very power.

    def __repr__(self) -> str:
        return self.text


@final
class Powers:
    """Each card's power, and a mask of the cards for each kind of power."""

    def __init__(self, text: str, pack: Pack, wild_aces: bool) -> None:
        entries = read_powers(text)
        for key in entries:
            if key[0] not in pack.ranks:
                raise ValueError(f"powers names {key}, which the {pack.name} pack lacks")
        texts = [entries.get(card.text, entries.get(card.rank, "plain")) for card in CARDS]
        if wild_aces:
            texts = [
                "wild" if own == "suit" and CARDS[at].bit & ACES else own for at, own in enumerate(texts)
            ]
        powers = {own: Power(own, _mask(texts, own) & pack.mask) for own in texts}
        self.by_card: Final[list[Power]] = [powers[own] for own in texts]
        self.plain: Final[i64] = _mask(texts, "plain") & pack.mask
        self.draw: Final[i64] = _mask(texts, "draw")
        self.back: Final[i64] = _mask(texts, "back")
        self.suit: Final[i64] = _mask(texts, "suit")
        self.wild: Final[i64] = _mask(texts, "wild")
        self.rank: Final[i64] = _mask(texts, "rank")
        self.skip: Final[i64] = _mask(texts, "skip")
        self.stop: Final[i64] = _mask(texts, "stop")
        self.reverse: Final[i64] = _mask(texts, "reverse")
        self.again: Final[i64] = _mask(texts, "again")
        self.asks_suit: Final[i64] = self.suit | self.wild
        self.asks: Final[i64] = self.asks_suit | self.rank
        self.acts_at_once: Final[i64] = self.back | self.skip | self.stop | self.reverse | self.again

    def of(self, card: Card) -> Power:
        return self.by_card[card.index]


def _mask(texts: list[str], start: str) -> i64:
    mask: i64 = 0
    for card in CARDS:
        if texts[card.index].startswith(start):
            mask |= card.bit
    return mask


def read_powers(text: str) -> dict[str, str]:
    """The power of each rank or card that is named, from the twos up to the aces."""
    entries: dict[str, str] = {}
    for entry in text.split(","):
        if not entry.strip():
            continue
        typed, colon, power = entry.partition(":")
        key, power = plain_word(typed), "".join(power.lower().split())
        if not colon:
            raise ValueError(f"powers lists KEY:POWER, as in 7:draw2, not {brief(entry.strip())}")
        if key not in list(RANKS) and find_card(key) is None:
            raise ValueError(f"powers names {brief(typed.strip())}, which is neither a rank nor a card")
        if key in entries:
            raise ValueError(f"powers names {key} twice")
        if _POWER.fullmatch(power) is None:
            choices = ", ".join([*[f"{kind}1 to {kind}9" for kind in COUNTED_KINDS], *OTHER_KINDS])
            raise ValueError(f"there is no power {brief(power)}: choose from {choices}")
        entries[key] = power
    return {key: entries[key] for key in sorted(entries, key=_order)}


def _order(key: str) -> tuple[int, str]:
    return (RANKS.index(key[0]) - 1) % len(RANKS), key


def tidy_powers(text: str) -> str:
    """The one spelling of these powers, so that equal rules compare equal."""
    return ",".join([f"{key}:{power}" for key, power in read_powers(text).items()])
