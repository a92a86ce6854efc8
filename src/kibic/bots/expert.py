"""The expert's search: it plays the heuristic's best few lines out on the same guesses at the cards.

A *line* is a sequence of moves that one player makes in a row, such as melds and then a discard.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt

from kibic.bots.catalogue import heuristic_for
from kibic.bots.heuristic import CERTAIN, blank_notes
from kibic.bots.playouts import paired_sums, play_out, try_lines
from kibic.bots.seeding import dice_for
from kibic.core.dice import Dice
from kibic.core.game import Game, View
from kibic.core.move import Move

FIRST_BATCH = 32
# In standard errors: a line this far behind leaves the race, and one this far ahead of the usual is played.
HOPELESS = 2.5
CLEARLY_BETTER = 1.3


def _gain(first: list[int], second: list[int]) -> tuple[float, float]:
    count, total, squares = paired_sums(first, second)
    if count < 2:
        return 0.0, 0.0
    variance = (count * squares - total * total) / (count * (count - 1))
    return total / count / int(CERTAIN), sqrt(variance / count) / int(CERTAIN)


@dataclass(frozen=True)
class SearchResult:
    """What the expert found.

    Attributes:
        move: The move that it chose.
        usual: The move that the heuristic prefers without search.
        lines: For each first move that was tried, the line that it began.
        outcomes: For each of those moves, the winning chance on each guess, out of `CERTAIN`.
    """

    move: Move
    usual: Move
    lines: dict[Move, list[Move]]
    outcomes: dict[Move, list[int]]

    @property
    def moves(self) -> list[Move]:
        """The first moves that were tried."""
        return list(self.outcomes)

    @property
    def samples(self) -> int:
        """The number of guesses on which the chosen move was tried."""
        return len(self.outcomes[self.move])

    def chance(self, move: Move) -> float:
        """The mover's chance to win after a move; 0 if there was no choice and so no search."""
        outcomes = self.outcomes[move]
        return sum(outcomes) / max(1, len(outcomes)) / int(CERTAIN)

    def gain(self, move: Move, over: Move) -> tuple[float, float]:
        """How much more often one move wins than another on the same samples, and the standard error."""
        return _gain(self.outcomes[move], self.outcomes[over])


def think(
    view: View, seed: int, effort: float = 1.0, also: Iterable[Move] = (), only: bool = False
) -> SearchResult:
    """Search for the best move, as the expert does.

    Args:
        view: The view of the seat to move.
        seed: Decides the guesses at the hidden cards.
        effort: A multiple of the expert's usual budget.
        also: Legal moves to keep in the comparison to the end, however badly they do.
        only: Compare the moves of `also` and no others.
    """
    heuristic = heuristic_for(view.game, view.players)
    memory, notes = heuristic.recall(view, True)
    dice = dice_for(view, seed)
    lines = heuristic.lines(memory.guess(dice), notes)
    wanted = list(also)
    lines += [[move] for move in wanted if all(line[0] != move for line in lines)]
    if only:
        lines = [next(line for line in lines if line[0] == move) for move in wanted]
    outcomes: list[list[int]] = [[] for _ in lines]

    def is_open(racing: list[int]) -> bool:
        return len({lines[number][0] for number in racing}) > 1

    racing = list(range(len(lines)))
    work = samples = 0
    budget, most_samples = heuristic.work * effort, heuristic.most_samples * effort
    batch = FIRST_BATCH
    while is_open(racing) and batch >= FIRST_BATCH // 2:
        tried = [lines[number] for number in racing]
        done: int = try_lines(
            heuristic, memory, notes, tried, [outcomes[number] for number in racing], batch, dice
        )
        work, samples = work + done, samples + batch
        leader = max(racing, key=lambda number: sum(outcomes[number]))
        racing = [
            number
            for number in racing
            if number in (0, leader)
            or lines[number][0] in wanted
            or not _is_hopeless(outcomes[number], outcomes[leader])
        ]
        if (
            leader != 0
            and racing == [0, leader]
            and not wanted
            and _is_hopeless(outcomes[0], outcomes[leader])
        ):
            break
        affordable = (budget - work) * batch * len(tried) / (done * len(racing))
        batch = int(min(samples, most_samples - samples, affordable))

    def margin(number: int) -> float:
        mean, error = _gain(outcomes[number], outcomes[0])
        return mean - CLEARLY_BETTER * error

    chosen = max(racing, key=margin)
    # Of lines that begin alike, the chosen one stands for that move, and otherwise the first.
    line_of = {lines[number][0]: number for number in [*reversed(range(len(lines))), chosen]}
    order = sorted(line_of.values())
    return SearchResult(
        lines[chosen][0],
        lines[0][0],
        {lines[number][0]: lines[number] for number in order},
        {lines[number][0]: outcomes[number] for number in order},
    )


def _is_hopeless(outcomes: list[int], leader: list[int]) -> bool:
    mean, error = _gain(outcomes, leader)
    # A few samples can agree by luck, so the error is never taken as less than one sample's weight.
    return mean < -HOPELESS * error - 1 / len(outcomes) / 4


def winning_chances(source: Game | View, seed: int, samples: int = 200) -> list[float]:
    """Estimate each seat's chance to win if everyone plays on by the heuristic. They add up to 1.

    Args:
        source: A view, to go by what its seat can know; or a game, to go by the true hands.
        seed: Decides the guesses and shuffles.
        samples: The number of play-outs.
    """
    players = int(source.players)
    if source.is_over:
        return [(seat in source.winners) / len(source.winners) for seat in range(players)]
    dice = Dice(seed)
    heuristic = heuristic_for(source.game if isinstance(source, View) else source.name, players)
    memory, notes = (
        heuristic.recall(source, True) if isinstance(source, View) else (None, blank_notes(players))
    )
    sums = [0] * players
    for _ in range(samples):
        if memory is not None:
            game = memory.guess(dice)
        else:
            assert isinstance(source, Game)
            game = source.bare_copy()
            game.dice = dice
            dice.shuffle(game.stock)
        play_out(game, notes.copy(), [heuristic] * players)
        for seat in range(players):
            sums[seat] += heuristic.chance(game, seat)
    return [total / sum(sums) for total in sums]
