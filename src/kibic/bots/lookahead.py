"""Plays guessed games a little way on, every seat choosing by the network."""

from typing import Final, final

from mypy_extensions import i64

from kibic.bots.memory import CardMemory
from kibic.bots.network import Network
from kibic.bots.strategy import UNSETTLED, Candidate, Notes, Strategy, play_line
from kibic.core.dice import Dice
from kibic.core.game import Game
from kibic.core.move import Move

LONGEST_LOOK: Final[i64] = 200


@final
class Lookahead:
    """`work` counts the lines made and valued so far. Budgets count that, and never seconds."""

    def __init__(self, strategy: Strategy, network: Network) -> None:
        self.strategy: Final = strategy
        self.network: Final = network
        self.work: i64 = 0

    def value(self, candidate: Candidate) -> i64:
        self.work += 1
        return candidate.known + self.network.value(candidate.features)

    def best_value(self, candidates: list[Candidate]) -> i64:
        best = UNSETTLED
        for candidate in candidates:
            best = max(best, self.value(candidate))
        return best

    def best_line(self, candidates: list[Candidate]) -> list[Move]:
        self.work += 1
        best, best_value = candidates[0], UNSETTLED
        if len(candidates) > 1:
            for candidate in candidates:
                value = self.value(candidate)
                if value > best_value:
                    best, best_value = candidate, value
        return best.moves

    def chance_later(self, game: Game, notes: Notes, seat: i64, line: list[Move], turns: i64) -> i64:
        """Make a line and play on, in place, until the turn has come to a seat so many times.

        Returns that seat's chance to win then.
        """
        strategy = self.strategy
        made: i64 = 0
        while True:
            mover = game.turn
            outcome = strategy.outcome(game, play_line(game, notes, line), seat)
            if outcome != UNSETTLED:
                return strategy.chance(game, seat, outcome, True)
            made += 1
            candidates = strategy.candidates(game, notes, False)
            if game.turn == seat and (mover != seat or made > LONGEST_LOOK):
                turns -= 1
                if turns <= 0 or made > LONGEST_LOOK:
                    return strategy.chance(game, seat, self.best_value(candidates), False)
            line = self.best_line(candidates)

    def try_lines(
        self,
        memory: CardMemory,
        notes: Notes,
        lines: list[list[Move]],
        outcomes: list[list[int]],
        samples: i64,
        turns: i64,
        dice: Dice,
    ) -> None:
        """Try each line on the same guesses at the hidden cards, and append each chance to its `outcomes`."""
        for _ in range(samples):
            guess = memory.guess(dice)
            guess.seed = dice.below(1 << 30)
            self.work += 1
            for number in range(i64(len(lines))):
                chance = self.chance_later(guess.bare_copy(), notes.copy(), guess.turn, lines[number], turns)
                outcomes[number].append(chance)


def paired_sums(first: list[int], second: list[int]) -> tuple[int, int, int]:
    """The count, sum and sum of squares of the differences, over the samples that both have."""
    count: i64 = min(len(first), len(second))
    total: i64 = 0
    squares: i64 = 0
    for number in range(count):
        difference: i64 = first[number] - second[number]
        total += difference
        squares += difference * difference
    return count, total, squares
