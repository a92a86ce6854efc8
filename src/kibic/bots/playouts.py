"""Plays imagined games to their end by rules of thumb."""

from typing import Final

from mypy_extensions import i64

from kibic.bots.heuristic import Heuristic, Notes
from kibic.bots.memory import CardMemory
from kibic.core.dice import Dice
from kibic.core.game import NOBODY, Game
from kibic.core.move import Move

LONGEST_PLAYOUT: Final[i64] = 600
SET_UP_WORK: Final[i64] = 20  # Copying a game takes about as long as this many moves.


def play_out(game: Game, notes: Notes, seats: list[Heuristic]) -> i64:
    """Play an imagined game on, in place, each seat by its heuristic. Return the number of moves made."""
    made: i64 = 0
    while game.turn != NOBODY and made < LONGEST_PLAYOUT:
        heuristic = seats[game.turn]
        move = heuristic.choose(game, notes)
        heuristic.note(game, notes, move)
        game.apply(move)
        made += 1
    return made


def try_lines(
    heuristic: Heuristic,
    memory: CardMemory,
    notes: Notes,
    lines: list[list[Move]],
    outcomes: list[list[int]],
    samples: i64,
    dice: Dice,
) -> i64:
    """Play each line out on the same `samples` guesses at the hidden cards.

    The mover's winning chance after each is appended to that line's list in `outcomes`. Returns the
    work done, counted in moves.
    """
    seats = [heuristic] * memory.view.players
    work: i64 = 0
    for _ in range(samples):
        guess = memory.guess(dice)
        for number in range(i64(len(lines))):
            game, own_notes = guess.bare_copy(), notes.copy()
            game.dice = dice.copy()
            for move in lines[number]:
                heuristic.note(game, own_notes, move)
                game.apply(move)
            work += SET_UP_WORK + play_out(game, own_notes, seats)
            outcomes[number].append(heuristic.chance(game, guess.turn))
    return work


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
