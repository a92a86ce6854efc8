"""Every Makaó move, made once, and their notation. Whether a card asks for anything is up to the rules."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import ACES, CARDS, RANKS, SUITS, Card, plain_word, suit_mask
from kibic.core.errors import IllegalMove
from kibic.core.move import Move, card_in_move, move_words
from kibic.games.makao import refusals

# A request is a suit's index, or FIRST_RANK plus a rank's index.
NO_REQUEST: Final[i64] = -1
FIRST_RANK: Final[i64] = 4
REQUESTS: Final = list(SUITS + RANKS)


def suit_asked(request: i64) -> str | None:
    return REQUESTS[request] if 0 <= request < FIRST_RANK else None


def rank_asked(request: i64) -> str | None:
    return REQUESTS[request] if request >= FIRST_RANK else None


def request_for(word: str | None) -> i64:
    """The request for a suit or a rank, given by its letter."""
    if word is None:
        return NO_REQUEST
    return REQUESTS.index(word)


def cards_asked(request: i64) -> i64:
    """The mask of the suit or rank that a request names."""
    if request < FIRST_RANK:
        return suit_mask(request)
    return ACES << (request - FIRST_RANK)


@final
class MakaoMove(Move):
    """`kind` is "play", "draw" or "pass".

    A play has its `card`, the `suit` or `rank` that it asks for, `call`, and `more` if it promises
    another card of its rank.
    """

    def __init__(self, kind: str, card: Card | None, asked: i64, call: bool, more: bool, number: i64) -> None:
        words = [
            kind,
            None if card is None else card.text,
            suit_asked(asked) or rank_asked(asked),
            "more" if more else "makao" if call else None,
        ]
        super().__init__(kind, " ".join([word for word in words if word is not None]), card, False)
        self.suit: Final = suit_asked(asked)
        self.rank: Final = rank_asked(asked)
        self.call: Final = call
        self.more: Final = more
        self.asked: Final[i64] = asked
        self.number: Final[i64] = number

    def details(self) -> dict[str, Any]:
        return {"suit": self.suit, "rank": self.rank, "call": self.call, "more": self.more}

    def __reduce__(self) -> tuple[Any, ...]:
        return read_move, (self.text,)


# A card is played with no request or one of the 17, each silent and with the call, or with `more`.
_FORMS: Final[i64] = 37
PLAY_PLACES: Final[i64] = 52 * 37


def _play_at(number: i64) -> MakaoMove:
    card, form = CARDS[number // _FORMS], number % _FORMS
    if form == _FORMS - 1:
        return MakaoMove("play", card, NO_REQUEST, False, True, number)
    return MakaoMove("play", card, form // 2 - 1, form % 2 == 1, False, number)


_PLAYS: Final[list[MakaoMove]] = [_play_at(number) for number in range(PLAY_PLACES)]
DRAW: Final = MakaoMove("draw", None, NO_REQUEST, False, False, -1)
PASS: Final = MakaoMove("pass", None, NO_REQUEST, False, False, -1)
_BY_TEXT: Final = {move.text: move for move in [DRAW, PASS, *_PLAYS]}


def play_move(card: Card, asked: i64, call: bool) -> MakaoMove:
    """`asked` is NO_REQUEST for a card that asks for nothing."""
    return _PLAYS[card.index * _FORMS + asked * 2 + 2 + i64(call)]


def more_move(card: Card) -> MakaoMove:
    return _PLAYS[card.index * _FORMS + _FORMS - 1]


def read_move(text: str) -> MakaoMove:
    move = _BY_TEXT.get(text)
    if move is not None:
        return move
    words = move_words(text)
    if words in (["draw"], ["pass"]):
        return _BY_TEXT[words[0]]
    if len(words) < 2 or words[0] != "play":
        raise IllegalMove(errors.UNKNOWN_MOVE)
    if "more" in words[2:]:
        if len(words) > 3:
            raise IllegalMove(refusals.MORE_GOES_ALONE)
        return more_move(card_in_move(words[1]))
    call = words[-1] in ("makao", "makaó")
    if call:
        words.pop()
    if not 2 <= len(words) <= 3:
        raise IllegalMove(errors.UNKNOWN_MOVE)
    card = card_in_move(words[1])
    asked = plain_word(words[2]) if len(words) == 3 else None
    if asked is not None and asked not in REQUESTS:
        raise IllegalMove(errors.UNKNOWN_MOVE)
    return play_move(card, request_for(asked), call)
