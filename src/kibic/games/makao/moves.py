"""Every Makaó move, made once, and their notation."""

from typing import Any, Final, final

from mypy_extensions import i64

from kibic.core import errors
from kibic.core.cards import ACES, CARDS, SUITS, Card, plain_word
from kibic.core.errors import IllegalMove
from kibic.core.move import Move, card_in_move, move_words
from kibic.games.makao import refusals

NO_SUIT: Final[i64] = -1


def suit_letter(suit_index: i64) -> str | None:
    return None if suit_index == NO_SUIT else SUITS[suit_index]


@final
class MakaoMove(Move):
    """`kind` is "play", "draw" or "pass". A play has its `card`, the `suit` asked for, and `call`."""

    def __init__(self, kind: str, card: Card | None, asked: i64, call: bool, number: i64) -> None:
        words = [kind, None if card is None else card.text, suit_letter(asked), "makao" if call else None]
        super().__init__(kind, " ".join([word for word in words if word is not None]), card, False)
        self.suit: Final = suit_letter(asked)
        self.call: Final = call
        self.asked: Final[i64] = asked
        self.number: Final[i64] = number

    def __reduce__(self) -> tuple[Any, ...]:
        return read_move, (self.text,)


# Eight places a card: four suits to ask for (only an ace tells them apart), silent and with the call.
PLAY_PLACES: Final[i64] = 52 * 8


def _play_at(number: i64) -> MakaoMove:
    card = CARDS[number // 8]
    return MakaoMove("play", card, number // 2 % 4 if card.bit & ACES else NO_SUIT, number % 2 == 1, number)


_PLAYS: Final[list[MakaoMove]] = [_play_at(number) for number in range(PLAY_PLACES)]
DRAW: Final = MakaoMove("draw", None, NO_SUIT, False, -1)
PASS: Final = MakaoMove("pass", None, NO_SUIT, False, -1)
_BY_TEXT: Final = {move.text: move for move in [DRAW, PASS, *reversed(_PLAYS)]}


def play_move(card: Card, asked: i64, call: bool) -> MakaoMove:
    """`asked` is 0 for a card that is no ace."""
    return _PLAYS[card.index * 8 + asked * 2 + i64(call)]


def read_move(text: str) -> MakaoMove:
    move = _BY_TEXT.get(text)
    if move is not None:
        return move
    words = move_words(text)
    if words in (["draw"], ["pass"]):
        return _BY_TEXT[words[0]]
    call = words[-1] in ("makao", "makaó")
    if call:
        words.pop()
    if not 2 <= len(words) <= 3 or words[0] != "play":
        raise IllegalMove(errors.UNKNOWN_MOVE)
    card = card_in_move(words[1])
    if len(words) == 2:
        if card.bit & ACES:
            raise IllegalMove(refusals.ACE_MUST_ASK)
        return play_move(card, 0, call)
    suit = plain_word(words[2])
    if suit not in list(SUITS):
        raise IllegalMove(errors.UNKNOWN_MOVE)
    if not card.bit & ACES:
        raise IllegalMove(refusals.ONLY_ACE_ASKS)
    return play_move(card, SUITS.index(suit), call)
