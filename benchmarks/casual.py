"""The yardsticks for bot strength. They are kept fixed, and share no code with the bots."""

import random
from collections import Counter
from typing import Any

SUITS = "CDHS"
RUN_ORDER = "A3456789TJQK"
NEARLY_OUT = 2


def makao_move(view: Any) -> Any:
    """Always calls, plays toward its longest suit, and saves aces, twos and threes.

    When the next player is nearly out, the twos and threes go first.
    """
    moves = view.legal_moves()
    plays = [move for move in moves if move.kind == "play" and move.call == (len(view.hand) == 2)]
    if not plays:
        return moves[0]
    others = [(view.seat + step) % view.players for step in range(1, view.players)]
    pressed = view.hand_sizes[next(seat for seat in others if seat not in view.finished)] <= NEARLY_OUT
    lengths = Counter(card.suit for card in view.hand)

    def preference(move: Any) -> tuple[int, int]:
        suit = move.suit or move.card.suit
        length = lengths[suit] - (suit == move.card.suit)
        if pressed:
            return move.card.rank in "23", length
        return move.card.rank not in "A23", length

    return max(plays, key=preference)


def _value(card: Any) -> int:
    return 50 if str(card) == "QS" else 5 if card.rank in "34567" else 10


def _connection(card: Any, other: Any) -> int:
    if "2" in (card.rank, other.rank) or card is other:
        return 0
    if card.rank == other.rank:
        return 2
    if card.suit != other.suit:
        return 0
    gap = abs(RUN_ORDER.index(card.rank) - RUN_ORDER.index(other.rank))
    if "A" in (card.rank, other.rank):
        gap = min(gap, len(RUN_ORDER) - gap)
    return max(0, 3 - gap)


def fortuna_move(view: Any) -> Any:
    """Takes and melds whatever it can at once, and discards its least connected card.

    It lays with as few twos as it can, and never throws a two while it has another card.
    """
    moves = view.legal_moves()
    laying = [move for move in moves if move.kind in ("take", "meld", "add")]

    def preference(move: Any) -> tuple[int, int]:
        cards = move.meld.cards if move.meld else [move.card]
        return -sum(card.rank == "2" for card in cards), move.meld.points if move.meld else _value(move.card)

    def attachment(move: Any) -> tuple[bool, int, int]:
        card = move.card
        return card.rank == "2", sum(_connection(card, other) for other in hand), -_value(card)

    if laying:
        return max(laying, key=preference)
    hand = list(view.hand)
    return min(moves, key=attachment) if view.has_drawn else moves[0]


class Casual:
    def choose(self, view: Any) -> Any:
        return {"makao": makao_move, "fortuna": fortuna_move}[view.game](view)


class AnyCard:
    """Makaó with no thought: any one card that fits, any request, and always the call."""

    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def choose(self, view: Any) -> Any:
        moves = view.legal_moves()
        plays = [m for m in moves if m.kind == "play" and not m.more and m.call == (len(view.hand) == 2)]
        if not plays:
            return moves[0]
        card = self.chance.choice(sorted({move.card for move in plays}))
        return self.chance.choice([move for move in plays if move.card == card])
