"""Bots in the player's seat: to tell whether play matters in a deal, and for the master's own game.

These think, so a server runs them in a worker process. Each call is short.
"""

from collections.abc import Sequence
from typing import NamedTuple

import kibic
from kibic.tables.daily.deal import LEVEL, SEAT, Deal, bot_seed
from kibic.tables.daily.result import result_of

#: The players who try a deal after the expert, each with a seed of its own.
WEAKER = ("steady", "beginner", "steady", "beginner")
#: The turns of the expert's game: enough to matter, and few enough for a coffee break.
TURNS = range(7, 26)
# No game worth choosing is so long, and no trial may go on for ever.
MOST_MOVES = 2000


class Merit(NamedTuple):
    """How good a deal is for a day. Merits compare field by field, and a greater one is better.

    `outplayed` counts the weaker players who did worse than the expert, and `outcomes` the different
    scores that they all had.
    """

    fair_length: bool = False
    can_be_won: bool = False
    outplayed: int = 0
    outcomes: int = 0


#: The search for a deal ends at one as good as this.
GOOD_ENOUGH = Merit(True, True, len(WEAKER), 4)


def judge(deal: Deal) -> Merit:
    """Play the deal at several levels against the day's bots, and say how far the results differ."""
    best = result_of(deal, _play(deal, kibic.bot("expert", 0)))
    if best.turns not in TURNS or not best.won:
        return Merit(best.turns in TURNS)
    scores = [result_of(deal, _play(deal, kibic.bot(level, n))).score for n, level in enumerate(WEAKER)]
    return Merit(True, True, sum(score < best.score for score in scores), len({best.score, *scores}))


def master_plays_on(deal: Deal, moves: Sequence[str]) -> tuple[list[str], bool]:
    """Add one move to the master's game. Return all its moves, and whether it is done."""
    game = deal.after(moves)
    _move(deal, game, kibic.bot("master", bot_seed(deal.seed)))
    return [move.text for move in game.played], not _goes_on(game)


def _play(deal: Deal, player: kibic.Bot) -> list[str]:
    game = deal.start()
    while _goes_on(game):
        _move(deal, game, player)
    return [move.text for move in game.played]


def _goes_on(game: kibic.Game) -> bool:
    return not game.is_over and len(game.played) < MOST_MOVES


def _move(deal: Deal, game: kibic.Game, player: kibic.Bot) -> None:
    mover = player if game.to_move == SEAT else kibic.bot(LEVEL, bot_seed(deal.seed))
    game.play(mover.choose(game.view(game.to_move)))
