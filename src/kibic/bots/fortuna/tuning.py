"""What `scripts/tune` needs to know about Fortuna Remi."""

from kibic.bots.heuristic import Heuristic
from kibic.core.game import Game
from kibic.games.fortuna.rules import Fortuna

#: How far a trial moves each weight; "*" is for those not named.
NUDGE_SIZES = {
    "*": 2,
    **dict.fromkeys(["outs", "many_outs", "outs_with_two", "open_ends", "feed_value"], 3),
    **dict.fromkeys(["threat", "paired_card", "feed_cold", "feed_unknown", "twin"], 10),
    **dict.fromkeys(["size", "twos", "two_for_pile", "queen_bait", "take_threat"], 40),
    **dict.fromkeys(["queen", "take", "feed_known", "feed_two", "go_out"], 60),
}


def tuning_score(heuristic: Heuristic, game: Game, seat: int) -> float:
    """Return a seat's lead in points over the others' mean, after a play-out."""
    assert isinstance(game, Fortuna)
    return game.totals[seat] - (sum(game.totals) - game.totals[seat]) / (int(game.players) - 1)
