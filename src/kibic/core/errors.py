"""Why a move is refused."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Refusal:
    """A stable code, and a fixed sentence that is also the message id of its translations."""

    code: str
    reason: str


class IllegalMove(ValueError):
    """A move that the rules refuse. The game is unchanged."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.code = refusal.code
        self.reason = refusal.reason

    def __str__(self) -> str:
        return self.reason


GAME_OVER = Refusal("game_over", "The game is over.")
UNKNOWN_MOVE = Refusal("unknown_move", "That is not a move in this game.")
UNKNOWN_CARD = Refusal("unknown_card", "There is no such card. Write the rank and the suit, as in QS or 10H.")
NOT_IN_HAND = Refusal("not_in_hand", "That card is not in your hand.")
ALREADY_DRAWN = Refusal("already_drawn", "You have already drawn in this turn.")
NOTHING_TO_DRAW = Refusal("nothing_to_draw", "There is no card left to draw.")
