"""Where two games of one deal first went different ways."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import kibic
from kibic.coach.positions import comparable_position
from kibic.tables.daily.deal import SEAT, Deal


class Parting(NamedTuple):
    """In the player's `turn`, counted from 1, and seeing `view`, one did `own` and the other `other`.

    `ply` moves of the first game came before.
    """

    turn: int
    ply: int
    view: kibic.View
    own: list[kibic.Move]
    other: list[kibic.Move]


def first_parting(deal: Deal, own: Sequence[str], other: Sequence[str]) -> Parting | None:
    """Return the first turn that left the two games in different positions, if there is one.

    So the order of a turn's melds does not count, nor whether a meld was laid whole or added to.
    """
    turns = zip(deal.turns(own), deal.turns(other), strict=False)
    for number, ((ply, game, one), (_, others_game, another)) in enumerate(turns, 1):
        if _position_after(game, one) != _position_after(others_game, another):
            # A draw that both began with is no part of the difference, and its card belongs in the hand.
            while one and another and one[0] == another[0] and not one[0].undoable:
                game.play(one[0])
                ply, one, another = ply + 1, one[1:], another[1:]
            return Parting(number, ply, game.view(SEAT), one, another)
    return None


def _position_after(game: kibic.Game, moves: Sequence[kibic.Move]) -> dict[str, Any]:
    game = game.bare_copy()
    for move in moves:
        game.play(move)
    return comparable_position(game)
