"""Telling apart the people at one table who give the same name."""

from collections.abc import Iterable
from itertools import count

from kibic.text import comparable, first_letters

NAME_LENGTH = 30


def distinct(name: str, taken: Iterable[str]) -> str:
    """Return `name`, with a number after it if it looks like one that is taken.

    >>> distinct("ANNA", ["Anna", "Anna (2)"])
    'ANNA (3)'
    """
    looks = {comparable(other) for other in taken}
    if not name or comparable(name) not in looks:
        return name
    endings = (f" ({number})" for number in count(2))
    numbered = (first_letters(name, NAME_LENGTH - len(ending)).rstrip() + ending for ending in endings)
    return next(one for one in numbered if comparable(one) not in looks)


def is_numbered_twin(name: str, original: str) -> bool:
    """Whether `name` is `original` with a number such as `distinct` adds."""
    stem, _, number = name.rpartition(" (")
    return number.removesuffix(")").isdecimal() and comparable(stem) == comparable(original)
