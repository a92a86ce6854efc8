"""Judges a second try at a decision that a review found to be a mistake."""

from collections.abc import Sequence
from typing import Literal

from kibic.bots.decision import Decision
from kibic.coach.comparison import LEAST_COST
from kibic.coach.positions import comparable_position
from kibic.coach.review import Mistake
from kibic.core.game import Game

#: The review's own line, another that is as good, the line that was played, or one that falls short.
Judgement = Literal["better", "as_good", "repeated", "short"]


def judge(game: Game, mistake: Mistake, line: Sequence[str]) -> Judgement:
    """Judge a legal line from `game`, the position of the mistake, on what its player could know."""
    left = _what_is_left(game, line)
    if left == _what_is_left(game, mistake.found.better):
        return "better"
    if left == _what_is_left(game, mistake.decision.played):
        return "repeated"
    decision = Decision(game.view(game.to_move), 1)
    tried, better, played = (
        decision.chance_after([game.read_move(move) for move in one])
        for one in (line, mistake.found.better, mistake.decision.played)
    )
    return "as_good" if tried > played and tried >= better - LEAST_COST else "short"


def _what_is_left(game: Game, line: Sequence[str]) -> object:
    after = game.imagine(0)
    for move in line:
        after.play(move)
    return comparable_position(after)
