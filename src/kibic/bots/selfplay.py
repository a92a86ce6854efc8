"""Many deals of self-play in step, so that `scripts/train` can value all their candidates at once.

A chosen candidate's target is the TD(λ) return: a blend of its seat's later values and the outcome.
"""

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from kibic.bots.network import ONE
from kibic.bots.strategy import UNSETTLED, Candidate, Strategy, play_line
from kibic.core.dice import Dice
from kibic.core.game import Game
from kibic.core.move import Move

LONGEST_DEAL: Final = 400  # In valued moves.


@final
class _Choice:
    def __init__(self, seat: i64, candidate: Candidate, best_value: float, explored: bool) -> None:
        self.seat: Final[i64] = seat
        self.candidate: Final = candidate
        self.best_value: Final = best_value
        self.explored: Final = explored


@final
class _Deal:
    def __init__(self, strategy: Strategy, game: Game) -> None:
        self.game: Final = game
        self.notes: Final = strategy.blank_notes(game)
        self.choices: Final[list[_Choice]] = []
        self.candidates: list[Candidate] = []
        self.notes.observe(game.events[0])


@final
class SelfPlay:
    """Call `features` and `advance` in turn. Finished deals add to `examples` and `targets`."""

    def __init__(
        self, strategy: Strategy, new_game: Callable[[], Game], deals: int, trace: float, seed: int
    ) -> None:
        self.strategy: Final = strategy
        self.new_game: Final = new_game
        self.deals: Final = [_Deal(strategy, new_game()) for _ in range(deals)]
        self.trace: Final = trace
        self.dice: Final = Dice(seed)
        self.examples: list[bytes] = []
        self.targets: list[float] = []
        self.finished: i64 = 0

    def features(self) -> bytes:
        """The features of every deal's candidates, one after the other."""
        parts: list[bytes] = []
        for number in range(i64(len(self.deals))):
            # A forced move teaches less than a choice, so most are made without being valued.
            moves = self.deals[number].game.legal_moves()
            while len(moves) == 1 and self.dice.below(5) > 0:
                self._play(number, moves)
                moves = self.deals[number].game.legal_moves()
            deal = self.deals[number]
            deal.candidates = self.strategy.candidates(deal.game, deal.notes, False)
            for candidate in deal.candidates:
                parts.append(bytes(candidate.features))
        return b"".join(parts)

    def advance(self, values: list[float], explore: i64) -> None:
        """Play the best line of each deal by these values, or in `explore` of 1,000 cases any line."""
        at: i64 = 0
        for number, deal in enumerate(self.deals):
            best, best_value = deal.candidates[0], -1e9
            for candidate in deal.candidates:
                value = values[at] + _real(candidate.known)
                at += 1
                if value > best_value:
                    best, best_value = candidate, value
            chosen = best
            if self.dice.below(1000) < explore:
                chosen = deal.candidates[self.dice.below(len(deal.candidates))]
            deal.choices.append(_Choice(deal.game.turn, chosen, best_value, chosen is not best))
            self._play(number, chosen.moves)

    def _play(self, number: i64, line: list[Move]) -> None:
        deal = self.deals[number]
        game = deal.game
        events = play_line(game, deal.notes, line)
        if game.is_over or game.events is not events or len(deal.choices) >= LONGEST_DEAL:
            for seat in range(game.players):
                self._learn(deal, seat, self.strategy.outcome(game, events, seat))
            self.deals[number] = _Deal(self.strategy, self.new_game())
            self.finished += 1

    def _learn(self, deal: _Deal, seat: i64, outcome: i64) -> None:
        """A deal that was cut off counts as lost, so that stalling is never learned."""
        target = 0.0 if outcome == UNSETTLED else _real(outcome)
        for choice in reversed(deal.choices):
            if choice.seat == seat:
                self.examples.append(bytes(choice.candidate.features))
                self.targets.append(target - _real(choice.candidate.known))
                trace = 0.0 if choice.explored else self.trace
                target = trace * target + (1 - trace) * choice.best_value


def _real(value: i64) -> float:
    return float(value) / float(ONE)
