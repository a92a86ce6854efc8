"""The master's search: the network's best few lines race on the same guesses at the hidden cards."""

from dataclasses import dataclass
from math import sqrt

from kibic.bots.catalogue import bots_for, network_for
from kibic.bots.decision import Decision
from kibic.bots.lookahead import Lookahead, paired_sums
from kibic.bots.strategy import CERTAIN, UNSETTLED, play_line
from kibic.core.dice import Dice
from kibic.core.game import Game, View
from kibic.core.move import Move

MOST_LINES = 5
BATCH = 12
#: A line leaves the race once it is this many standard errors behind.
HOPELESS = 2.2


@dataclass(frozen=True)
class SearchResult:
    """The `move` that was chosen. For each first move that was weighed, best first, `lines` has the best
    line that it begins and `chances` the chance to win after that."""

    move: Move
    lines: dict[Move, list[Move]]
    chances: dict[Move, float]


def think(view: View, seed: int, effort: float = 1.0) -> SearchResult:
    """Find the best move for the seat whose view this is.

    `seed` decides the guesses. `effort` is a multiple of the master's budget; 0 gives the expert's move.
    """
    decision = Decision(view, seed)
    ranked = decision.ranked_lines()
    lines, first_look = [line for line, _ in ranked], [chance for _, chance in ranked]
    outcomes: list[list[int]] = [[] for _ in lines]

    def lead(number: int, over: int) -> tuple[float, float]:
        return _blend(
            first_look[number] - first_look[over],
            decision.bots.network_error,
            outcomes[number],
            outcomes[over],
        )

    leader, racing = 0, list(range(min(len(lines), MOST_LINES)))
    while int(decision.lookahead.work) < decision.bots.work * effort:
        leads = {number: lead(number, leader) for number in racing}
        racing = [number for number, (mean, error) in leads.items() if mean >= -HOPELESS * error]
        if len({lines[number][0] for number in racing}) < 2:
            break
        decision.try_lines([lines[n] for n in racing], [outcomes[n] for n in racing], BATCH)
        leader = max(racing, key=lambda number: lead(number, leader)[0])

    leads = {number: lead(number, leader) for number in range(len(lines))}
    best_of: dict[Move, int] = {}
    for number in sorted(leads, key=lambda number: (number != leader, -leads[number][0])):
        best_of.setdefault(lines[number][0], number)
    chances = {move: max(0.0, first_look[leader] + min(0.0, leads[n][0])) for move, n in best_of.items()}
    return SearchResult(lines[leader][0], {move: lines[n] for move, n in best_of.items()}, chances)


def _blend(first_look: float, its_error: float, one: list[int], other: list[int]) -> tuple[float, float]:
    """One line's lead over another and its standard error, from the network and the samples together."""
    count, total, squares = paired_sums(one, other)
    if count < 2:
        return first_look, its_error
    mean = total / count / int(CERTAIN)
    # A few samples can agree by luck, so their spread is never taken as less than the network's error.
    variance = (count * squares - total * total) / (count * (count - 1)) / int(
        CERTAIN
    ) ** 2 + its_error * its_error
    weight = its_error * its_error / (its_error * its_error + variance / count)
    return first_look + weight * (mean - first_look), its_error * sqrt(1 - weight)


def winning_chances(game: Game, seed: int, samples: int = 8) -> list[float]:
    """Estimate each seat's chance to win, going by the true hands. They add up to 1.

    Each of the `samples` shuffles the stock and plays a round, and takes each seat's own view of its chance.
    """
    players = int(game.players)
    if game.is_over:
        return [(seat in game.winners) / len(game.winners) for seat in range(players)]
    strategy, dice = bots_for(game.name).strategy, Dice(seed)
    lookahead, notes = Lookahead(strategy, network_for(game.view(None))), strategy.blank_notes(game)
    for event in game.history:
        notes.observe(event)
    sums = [1] * players
    for _ in range(samples):
        trial, own_notes, chances = game.bare_copy(), notes.copy(), dict[int, int]()
        trial.seed = dice.below(1 << 30)
        dice.shuffle(trial.stock)
        while len(chances) < players:
            mover, candidates = int(trial.turn), strategy.candidates(trial, own_notes, False)
            if mover not in chances:
                chances[mover] = strategy.chance(trial, mover, lookahead.best_value(candidates), False)
            events = play_line(trial, own_notes, lookahead.best_line(candidates))
            for seat in range(players):
                if (outcome := strategy.outcome(trial, events, seat)) != UNSETTLED:
                    chances[seat] = strategy.chance(trial, seat, outcome, True)
        sums = [total + chances[seat] for seat, total in enumerate(sums)]
    return [total / sum(sums) for total in sums]
