"""What the moves of all games share."""

from typing import Any, Final
from unicodedata import normalize

from kibic.core import errors
from kibic.core.cards import Card, find_card
from kibic.core.errors import IllegalMove

LONGEST_MOVE: Final = 1000


class Move:
    """`str(move)` is the notation, and moves with the same notation are equal."""

    def __init__(self, kind: str, text: str, card: Card | None, undoable: bool) -> None:
        self.kind: Final = kind
        self.text: Final = text
        self.card: Final = card
        self.undoable: Final = undoable  # It shows the mover nothing new and leaves them the turn.

    def details(self) -> dict[str, Any]:
        return {}

    def to_dict(self) -> dict[str, Any]:
        """The move as JSON data: its `text`, `kind` and `card`, and the fields of its game."""
        card = None if self.card is None else self.card.text
        return {"text": self.text, "kind": self.kind, "card": card, **self.details()}

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<{self.text}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)


def move_words(text: str) -> list[str]:
    words = normalize("NFC", text).lower().split() if len(text) <= LONGEST_MOVE else []
    if not words:
        raise IllegalMove(errors.UNKNOWN_MOVE)
    return words


def card_in_move(word: str) -> Card:
    card = find_card(word)
    if card is None:
        raise IllegalMove(errors.UNKNOWN_CARD)
    return card
