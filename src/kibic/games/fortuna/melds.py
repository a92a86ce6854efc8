"""Runs and groups (F2 to F4). A run lies on thirteen places: A 3 4 5 6 7 8 9 T J Q K A."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from kibic.core import errors
from kibic.core.cards import ACES, CARDS, TWOS, Card, card_texts, cards_to_text, count_cards
from kibic.core.errors import IllegalMove, Refusal
from kibic.core.move import card_in_move, move_words
from kibic.games.fortuna import refusals
from kibic.games.fortuna.scoring import meld_value

PLACES: Final[i64] = 13
GROUP: Final[i64] = -1  # In place of a run's lowest place.

NO_END: Final[i64] = 0
LOW: Final[i64] = 1
HIGH: Final[i64] = 2
END_NAMES: Final[list[str | None]] = [None, "low", "high"]


def card_at(suit_index: i64, place: i64) -> Card:
    if place == 0 or place == PLACES - 1:
        return CARDS[suit_index * 13]
    return CARDS[suit_index * 13 + place + 1]


def places_held(mask: i64, suit_index: i64) -> i64:
    """One bit for each place of a suit that these cards can fill; an ace has two."""
    ranks = (mask >> (suit_index * 13)) & 0x1FFF
    return ((ranks >> 2) << 1) | (ranks & 1) | ((ranks & 1) << 12)


@final
@mypyc_attr(acyclic=True)
class Meld:
    """Never changes. `anchor` is any of its cards that is no two; `low` is a run's lowest place."""

    def __init__(self, cards: tuple[Card, ...], anchor: Card, low: i64, points: i64, naturals: i64) -> None:
        self.cards: Final = cards
        self.anchor: Final = anchor
        self.low: Final[i64] = low
        self.points: Final[i64] = points
        self.naturals: Final[i64] = naturals

    @property
    def kind(self) -> str:
        return "group" if self.low == GROUP else "run"

    def place_beyond(self, end: i64) -> i64:
        return self.low - 1 if end == LOW else self.low + len(self.cards)

    def takes(self, end: i64, repeat_suits: bool) -> i64:
        """The cards that may be added at a run's end, or with NO_END to a group."""
        if (self.low == GROUP) != (end == NO_END):
            return 0
        if self.low != GROUP:
            place = self.place_beyond(end)
            if 0 <= place < PLACES:
                return card_at(self.anchor.suit_index, place).bit | TWOS
        elif repeat_suits:
            return self.anchor.same_rank | TWOS
        elif len(self.cards) < 4:
            return (self.anchor.same_rank & ~self.naturals) | TWOS
        return 0

    def why_not(self, card: Card, end: i64) -> Refusal:
        """Why `takes` leaves a card out."""
        if self.low != GROUP:
            if end == NO_END:
                return refusals.RUN_NEEDS_END
            return refusals.DOES_NOT_CONTINUE if self.takes(end, False) else refusals.RUN_ENDS_IN_ACE
        if end != NO_END:
            return refusals.GROUP_HAS_NO_END
        if not card.bit & (self.anchor.same_rank | TWOS):
            return refusals.GROUP_MIXES_RANKS
        return refusals.GROUP_TOO_LONG if len(self.cards) >= 4 else refusals.GROUP_REPEATS_SUIT

    def refusal(self, repeat_suits: bool) -> Refusal | None:
        """The limits on a group, which depend on the house rules."""
        if self.low != GROUP or repeat_suits:
            return None
        if len([card for card in self.cards if not card.bit & TWOS]) > count_cards(self.naturals):
            return refusals.GROUP_REPEATS_SUIT
        return refusals.GROUP_TOO_LONG if len(self.cards) > 4 else None

    def with_card(self, card: Card, end: i64) -> Meld:
        points = self.points + _value_at(
            card, self.anchor, GROUP if end == NO_END else self.place_beyond(end)
        )
        naturals = self.naturals | (card.bit & ~TWOS)
        added: tuple[Card, ...] = (card,)
        if end == LOW:
            return Meld(added + self.cards, self.anchor, self.low - 1, points, naturals)
        return Meld(self.cards + added, self.anchor, self.low, points, naturals)

    def values(self) -> list[int]:
        return _values(self.cards, self.anchor, self.low)

    def stands_for(self) -> list[str | None]:
        """For each two the card it stands for (in a group, the rank); None for the other cards."""
        meanings: list[str | None] = []
        for offset, card in enumerate(self.cards):
            if not card.bit & TWOS:
                meanings.append(None)
            elif self.low == GROUP:
                meanings.append(self.anchor.rank)
            else:
                meanings.append(card_at(self.anchor.suit_index, self.low + offset).text)
        return meanings

    def to_dict(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "cards": card_texts(self.cards),
            "stands_for": self.stands_for(),
            "values": self.values(),
            "points": self.points,
        }

    def __repr__(self) -> str:
        return f"{self.kind} {cards_to_text(self.cards)}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Meld) and self.low == other.low and self.cards == other.cards

    def __hash__(self) -> int:
        return int(self.naturals ^ self.points)

    def __reduce__(self) -> tuple[Any, ...]:
        return meld_from_text, (repr(self),)


def _value_at(card: Card, anchor: Card, place: i64) -> i64:
    return meld_value(card, anchor if place == GROUP else card_at(anchor.suit_index, place), place == 0)


def _values(cards: tuple[Card, ...], anchor: Card, low: i64) -> list[int]:
    return [int(_value_at(card, anchor, low if low == GROUP else low + at)) for at, card in enumerate(cards)]


def _lowest_place(cards: tuple[Card, ...], anchor: Card) -> i64:
    offset: i64 = cards.index(anchor)
    if anchor.bit & ACES:
        low: i64 = 0 if offset == 0 else PLACES - 1 - offset
    else:
        low = anchor.rank_index - 1 - offset
    if low < 0 or low + len(cards) > PLACES:
        raise IllegalMove(refusals.RUN_OUT_OF_ORDER)
    for at, card in enumerate(cards):
        if not card.bit & TWOS and card is not card_at(anchor.suit_index, low + at):
            raise IllegalMove(refusals.RUN_OUT_OF_ORDER)
    return low


def make_meld(is_run: bool, cards: tuple[Card, ...]) -> Meld:
    """Raises IllegalMove for what is no meld under any house rules; see also `Meld.refusal`."""
    if len(cards) < 3:
        raise IllegalMove(refusals.MELD_TOO_SHORT)
    naturals: i64 = 0
    anchor: Card | None = None
    for card in cards:
        if not card.bit & TWOS:
            naturals |= card.bit
            anchor = card if anchor is None else anchor
    if anchor is None:
        raise IllegalMove(refusals.ONLY_TWOS)
    if naturals & ~(anchor.same_suit if is_run else anchor.same_rank):
        raise IllegalMove(refusals.RUN_MIXES_SUITS if is_run else refusals.GROUP_MIXES_RANKS)
    low = _lowest_place(cards, anchor) if is_run else GROUP
    return Meld(cards, anchor, low, sum(_values(cards, anchor, low)), naturals)


def meld_from_words(words: list[str]) -> Meld:
    if not words or words[0] not in ("run", "group"):
        raise IllegalMove(errors.UNKNOWN_MOVE)
    return make_meld(words[0] == "run", tuple([card_in_move(word) for word in words[1:]]))


def meld_from_text(text: str) -> Meld:
    """As in "run 5H 2C 7H"."""
    return meld_from_words(move_words(text))


def meld_from_dict(data: dict[str, Any]) -> Meld:
    return meld_from_words([data["kind"], *data["cards"]])
