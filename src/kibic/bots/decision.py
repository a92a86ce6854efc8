"""One seat's decision, valued by the network. Nothing here sees more than that seat's view."""

from collections.abc import Sequence
from statistics import fmean

from kibic.bots.catalogue import bots_for, network_for
from kibic.bots.lookahead import Lookahead
from kibic.bots.memory import memory_without_history
from kibic.bots.seeding import dice_for
from kibic.bots.strategy import CERTAIN
from kibic.core.game import View
from kibic.core.move import Move

#: Guesses on which a line is tried if the network cannot value it, such as a forgotten call.
SAMPLES_FOR_A_VALUE = 16
LEAST_LOSS = 0.001


class Decision:
    """`view` is of the seat to move. With `remember` off, it goes only by what is in sight."""

    def __init__(self, view: View, seed: int, remember: bool = True) -> None:
        self.bots = bots_for(view.game)
        self.strategy = self.bots.strategy
        self.lookahead = Lookahead(self.strategy, network_for(view))
        self.dice = dice_for(view, seed)
        self.memory = self.strategy.recall(view, True) if remember else memory_without_history(view)
        self.game = self.memory.guess(self.dice)
        self.notes = self.strategy.blank_notes(self.game)
        for event in view.history if remember else ():
            self.notes.observe(event)

    def ranked_lines(self, error: int = 0) -> list[tuple[list[Move], float]]:
        """The lines worth a look, the best first, each with the chance to win after it.

        With `error`, each value is first misjudged by up to so much.
        """
        values: dict[tuple[Move, ...], int] = {}
        for candidate in self.strategy.candidates(self.game, self.notes, True):
            line, value = _until_something_is_seen(candidate.moves), int(self.lookahead.value(candidate))
            values[line] = max(value, values.get(line, value))
        if error:
            values = {line: value + self.dice.below(2 * error) - error for line, value in values.items()}
        return [
            (list(line), self._chance(values[line]))
            for line in sorted(values, key=lambda line: -values[line])
        ]

    def chance_after(self, line: Sequence[Move]) -> float:
        """The chance to win after any legal line, if the mover goes on as well as it can."""
        if candidates := self.strategy.continuations(self.game, self.notes, list(line)):
            return self._chance(self.lookahead.best_value(candidates))
        # What the network cannot value is never better, so only its loss against the best is measured.
        best, chance = self.ranked_lines()[0]
        own: list[int] = []
        other: list[int] = []
        self.try_lines([list(line), best], [own, other], SAMPLES_FOR_A_VALUE)
        return max(0.0, chance - max(0.0, fmean(other) - fmean(own)) / int(CERTAIN) - LEAST_LOSS)

    def try_lines(self, lines: list[list[Move]], outcomes: list[list[int]], samples: int) -> None:
        """Play each line a little way on, on the same guesses, and append each chance to its `outcomes`."""
        self.lookahead.try_lines(
            self.memory, self.notes, lines, outcomes, samples, self.bots.turns_ahead, self.dice
        )

    def _chance(self, value: int) -> float:
        return int(self.strategy.chance(self.game, self.game.turn, value, False)) / int(CERTAIN)


def _until_something_is_seen(moves: list[Move]) -> tuple[Move, ...]:
    """What follows a move that shows new cards, such as taking the pile, was planned on a guess at them."""
    end = next((number + 1 for number, move in enumerate(moves) if not move.undoable), len(moves))
    return tuple(moves[:end])


def move_values(view: View) -> dict[Move, float]:
    """Each legal move with the mover's chance to win after it, from 0 to 1, the best first.

    These are the values that `expert` plays by. It is empty when it is not this seat's turn.

    >>> import kibic
    >>> view = kibic.new_game("makao", seed=3).view(0)
    >>> values = kibic.move_values(view)
    >>> max(values, key=values.get) == kibic.bot("expert").choose(view)
    True
    """
    if not view.legal_moves():
        return {}
    decision = Decision(view, 0)
    values = {move: decision.chance_after([move]) for move in view.legal_moves()}
    return dict(sorted(values.items(), key=lambda item: -item[1]))
