"""The shuffle that a seed stands for. Stored games depend on it, so it never changes."""

from hashlib import sha256, shake_256
from typing import Any, Final

from mypy_extensions import i64

from kibic.core.cards import Card
from kibic.core.fields import as_integer

SEED_LIMIT: Final = 2**256


def checked_seed(seed: Any) -> int:
    number = as_integer(seed)
    if number is not None and 0 <= number < SEED_LIMIT:
        return number
    raise ValueError("a seed is a whole number from 0 to 2**256 - 1")


def seed_hash(seed: int) -> str:
    """SHA-256 of the seed's decimal digits: what a table shows before the seed may be known."""
    return sha256(str(checked_seed(seed)).encode()).hexdigest()


def shuffle(cards: list[Card], seed: int, deal: i64, reshuffle: i64) -> None:
    """Fisher-Yates on SHAKE-256 bytes. A byte that would favour low places is passed over."""
    source = shake_256(f"kibic {seed} {int(deal)} {int(reshuffle)}".encode())
    stream = source.digest(136)
    used: i64 = 0
    last: i64 = len(cards) - 1
    while last > 0:
        if used == len(stream):
            stream = source.digest(2 * used)
        byte: i64 = stream[used]
        used += 1
        place: i64 = byte % (last + 1)
        if byte - place + last < 256:
            cards[last], cards[place] = cards[place], cards[last]
            last -= 1
