"""Checks on values that come from outside. Each error names the field and what it takes."""

from collections import Counter
from collections.abc import Collection
from operator import index
from reprlib import repr as brief
from typing import Any

from kibic.core.cards import Card, cards_from_text, cards_to_text
from kibic.core.pack import Pack

LONGEST_CARD_LIST = 2000


def as_integer(value: Any) -> int | None:
    """NumPy's integers count, and booleans do not."""
    if type(value) is int:
        return value
    return index(value) if not isinstance(value, bool) and hasattr(value, "__index__") else None


def whole_number(value: Any, name: str, low: int, high: int) -> int:
    number = as_integer(value)
    if number is not None and low <= number <= high:
        return number
    given = value if number is None else number
    raise ValueError(f"{name} must be a whole number from {low} to {high}, not {brief(given)}")


def flag(value: object, name: str) -> bool:
    if isinstance(value, bool):
        return value
    raise ValueError(f"{name} must be true or false, not {brief(value)}")


def one_of(value: object, name: str, choices: Collection[str]) -> str:
    """One of the choices, in any letter case."""
    if isinstance(value, str) and len(value) <= LONGEST_CARD_LIST and value.strip().lower() in choices:
        return value.strip().lower()
    raise ValueError(f"{name} must be one of {', '.join(choices)}, not {brief(value)}")


def items(value: object, name: str, low: int, high: int) -> list[Any]:
    if isinstance(value, list | tuple) and low <= len(value) <= high:
        return list(value)
    size = str(low) if low == high else f"{low} to {high}"
    raise ValueError(f"{name} must be a list of {size} items, not {brief(value)}")


def seats(value: object, name: str, players: int) -> list[int]:
    found = [
        whole_number(seat, f"a seat in {name}", 0, players - 1) for seat in items(value, name, 0, players)
    ]
    if len(set(found)) < len(found):
        raise ValueError(f"{name} names a seat twice")
    return found


def text(value: object, name: str) -> str:
    if isinstance(value, str) and len(value) <= LONGEST_CARD_LIST:
        return value
    raise ValueError(f"{name} must be text of at most {LONGEST_CARD_LIST} characters, not {brief(value)}")


def cards(value: object, name: str) -> list[Card]:
    words = text(value, name)
    try:
        return cards_from_text(words)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None


def check_pack(all_cards: list[Card], pack: Pack) -> None:
    """Raises `ValueError` unless these are exactly the cards of the pack."""
    found, wanted = Counter(all_cards), Counter(pack.cards)
    faults = [
        f"{label} {cards_to_text(list(difference.elements())[:12])}{' …' * (difference.total() > 12)}"
        for label, difference in (("missing", wanted - found), ("too many of", found - wanted))
        if difference
    ]
    if faults:
        whole = "the two packs" if pack.copies == 2 else "the whole pack"
        raise ValueError(f"the cards are not {whole}: {'; '.join(faults)}")
