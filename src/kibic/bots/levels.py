"""The built-in bots. Each keeps nothing between moves, so a seed and a view decide its move."""

from collections.abc import Callable
from dataclasses import dataclass
from reprlib import repr as brief
from typing import Protocol

from kibic.bots.catalogue import bots_for
from kibic.bots.decision import Decision
from kibic.bots.memory import memory_without_history
from kibic.bots.search import think
from kibic.bots.seeding import dice_for
from kibic.compiled import COMPILED
from kibic.core.game import View
from kibic.core.move import Move
from kibic.locales import Translator
from kibic.starting import seed_or_secret


class Bot(Protocol):
    """Any object with this one method can take a seat, in the library, the arena or the terminal."""

    def choose(self, view: View) -> Move | str:
        """Return one of `view.legal_moves()`, or a legal move as text. `view` is of the seat to move."""


class BuiltInBot:
    """What the levels share. Each supplies `decide`."""

    def __init__(self, seed: int | None = None) -> None:
        self.seed = seed_or_secret(seed)

    def choose(self, view: View) -> Move:
        """Return the bot's move. Raises ValueError unless `view` is of the seat to move."""
        moves = view.legal_moves()
        if not moves:
            raise ValueError("a bot needs the view of the seat to move")
        return moves[0] if len(moves) == 1 else self.decide(view)

    def decide(self, view: View) -> Move:
        """Return a move, where there are at least two to choose from."""
        raise NotImplementedError


class Random(BuiltInBot):
    """Any legal move."""

    def decide(self, view: View) -> Move:
        moves = view.legal_moves()
        return moves[dice_for(view, self.seed).below(len(moves))]


class Beginner(BuiltInBot):
    """Plays without a plan, and makes a newcomer's slips."""

    def decide(self, view: View) -> Move:
        dice = dice_for(view, self.seed)
        return bots_for(view.game).strategy.beginner_move(memory_without_history(view).guess(dice), dice)


class Steady(BuiltInBot):
    """The expert's judgement, less exact, and on what is in sight alone."""

    def decide(self, view: View) -> Move:
        decision = Decision(view, self.seed, remember=False)
        best, _ = decision.ranked_lines(decision.bots.steady_error)[0]
        return best[0]


class Expert(BuiltInBot):
    """Remembers the deal, and plays the line that its network values most."""

    def decide(self, view: View) -> Move:
        best, _ = Decision(view, self.seed).ranked_lines()[0]
        return best[0]


class Master(BuiltInBot):
    """Tries the expert's best few lines on guesses at the hidden cards."""

    def decide(self, view: View) -> Move:
        return think(view, self.seed).move


@dataclass(frozen=True)
class Level:
    """A built-in bot's registration: all that the rest of Kibic needs to know about it."""

    name: str
    bot_class: type[BuiltInBot]
    #: Its name for players, in the language of a translator.
    title: Callable[[Translator], str]
    #: Whether players are offered it as an opponent. The library and the API take every level.
    offered: bool = True
    #: Whether it thinks for so long that a server must run it in a worker process.
    slow: bool = False


#: Every level by its name, the weakest first.
LEVELS: dict[str, Level] = {
    level.name: level
    for level in (
        Level("random", Random, lambda t: t.pgettext("bot level", "Random"), offered=False),
        Level("beginner", Beginner, lambda t: t.pgettext("bot level", "Beginner")),
        Level("steady", Steady, lambda t: t.pgettext("bot level", "Steady")),
        Level("expert", Expert, lambda t: t.pgettext("bot level", "Expert"), slow=not COMPILED),
        Level("master", Master, lambda t: t.pgettext("bot level", "Master"), slow=True),
    )
}
BOT_LEVELS = tuple(LEVELS)
#: The opponent for someone who chooses none.
DEFAULT_LEVEL = "steady"


def bot(level: str, seed: int | None = None) -> BuiltInBot:
    """Make a built-in bot, which can play any game and any seat.

    Args:
        level: One of `kibic.BOT_LEVELS`.
        seed: With the same seed, the same view always gets the same move. `None` picks a secret one.

    Raises:
        ValueError: There is no such level.

    >>> import kibic
    >>> game = kibic.new_game("makao", seed=1)
    >>> kibic.bot("steady").choose(game.view(game.to_move)) in game.legal_moves()
    True
    """
    if level not in BOT_LEVELS:
        raise ValueError(f"there is no bot {brief(level)}: choose from {', '.join(BOT_LEVELS)}")
    return LEVELS[level].bot_class(seed)
