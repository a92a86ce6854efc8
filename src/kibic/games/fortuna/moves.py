"""Fortuna Remi's moves and their notation. Those that get listed are made once."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import CARDS, Card
from kibic.core.errors import IllegalMove
from kibic.core.move import Move, card_in_move, move_words
from kibic.games.fortuna import refusals
from kibic.games.fortuna.house_rules import PACK
from kibic.games.fortuna.melds import END_NAMES, NO_END, Meld, make_meld, meld_from_words

MOST_MELDS: Final = PACK.size // 3


@final
class FortunaMove(Move):
    """`kind` is "draw", "meld", "add", "take" or "discard".

    A meld has `meld`; an add has `card`, `index` and, for a run, `end`; a take has either.
    """

    def __init__(
        self, kind: str, text: str, card: Card | None, meld: Meld | None, target: i64, side: i64
    ) -> None:
        super().__init__(kind, text, card, kind in ("meld", "add"))
        self.meld: Final = meld
        self.index: Final = None if target < 0 else int(target)
        self.end: Final = END_NAMES[side]
        self.takes: Final = kind == "take"
        self.target: Final[i64] = target
        self.side: Final[i64] = side

    def details(self) -> dict[str, Any]:
        meld = None if self.meld is None else self.meld.to_dict()
        return {"meld": meld, "index": self.index, "end": self.end}

    def __reduce__(self) -> tuple[Any, ...]:
        return read_move, (self.text,)


DRAW: Final = FortunaMove("draw", "draw", None, None, -1, NO_END)
DISCARDS: Final[list[FortunaMove]] = [
    FortunaMove("discard", f"discard {card.text}", card, None, -1, NO_END) for card in CARDS
]
_MELDS_OF_THREE: Final[dict[int, FortunaMove]] = {}
_ADDS: Final[list[FortunaMove | None]] = [None] * (MOST_MELDS * 52 * 6)


def meld_move(meld: Meld, take: bool) -> FortunaMove:
    kind = "take" if take else "meld"
    return FortunaMove(kind, f"{kind} {meld!r}", None, meld, -1, NO_END)


def meld_of_three(is_run: bool, first: Card, second: Card, third: Card, take: bool) -> FortunaMove:
    key: int = (first.index << 14) | (second.index << 8) | (third.index << 2) | (int(is_run) << 1) | int(take)
    move = _MELDS_OF_THREE.get(key)
    if move is None:
        move = _MELDS_OF_THREE[key] = meld_move(make_meld(is_run, (first, second, third)), take)
    return move


def add_move(index: i64, card: Card, end: i64, take: bool) -> FortunaMove:
    place = (index * 52 + card.index) * 6 + end * 2 + i64(take)
    move = _ADDS[place]
    if move is None:
        text = f"{'take ' if take else ''}add {index} {card.text} {END_NAMES[end] or ''}".rstrip()
        move = _ADDS[place] = FortunaMove("take" if take else "add", text, card, None, index, end)
    return move


def read_move(text: str) -> FortunaMove:
    words = move_words(text)
    if words == ["draw"]:
        return DRAW
    if words[0] == "discard" and len(words) == 2:
        return DISCARDS[card_in_move(words[1]).index]
    take = words[0] == "take"
    if words[0] == "add" or words[:2] == ["take", "add"]:
        return _read_add(words[2:] if take else words[1:], take)
    if take or words[0] == "meld":
        meld = meld_from_words(words[1:])
        if len(meld.cards) > 3:
            return meld_move(meld, take)
        return meld_of_three(meld.kind == "run", meld.cards[0], meld.cards[1], meld.cards[2], take)
    raise IllegalMove(errors.UNKNOWN_MOVE)


def _read_add(words: list[str], take: bool) -> FortunaMove:
    end = words[2] if len(words) == 3 else None
    if not 2 <= len(words) <= 3 or end not in END_NAMES or not (words[0].isascii() and words[0].isdigit()):
        raise IllegalMove(errors.UNKNOWN_MOVE)
    if int(words[0]) >= MOST_MELDS:
        raise IllegalMove(refusals.NO_SUCH_MELD)
    return add_move(int(words[0]), card_in_move(words[1]), END_NAMES.index(end), take)
