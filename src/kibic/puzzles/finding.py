"""Finds puzzles in the bots' games, and grades them. `scripts/puzzles` runs this."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby
from typing import NamedTuple

from kibic.bots.fortuna.plan import Plan
from kibic.bots.levels import bot
from kibic.core.cards import Card, cards_to_text
from kibic.core.hand import hand_of
from kibic.core.move import Move
from kibic.games.fortuna.moves import DRAW
from kibic.games.fortuna.rules import Fortuna
from kibic.puzzles.puzzle import GRADES, Kind, Puzzle
from kibic.puzzles.solver import HABITS, Solver, TooLarge, liking
from kibic.starting import new_game

# It uses no network, so training the bots anew does not change the puzzles.
LEVEL = "beginner"
# What fits a small phone, and what a person can be asked to think through.
MOST_CARDS = 16
MOST_OWN_LAID = 18
MOST_LAID = 36
MOST_POSITIONS = 1200
PILE_SIZES = range(2, 10)
# A wider gap between taking and drawing is seen without counting.
WIDEST_GAP = 15
LEAST_MISSED_POINTS = 5


class Find(NamedTuple):
    """A puzzle that has no grade yet, and the chance of solving it by laying cards at random."""

    puzzle: Puzzle
    chance: float

    @property
    def sort(self) -> str:
        """Its kind, or for a pile its answer: "points", "out", "take" or "draw"."""
        return self.puzzle.answer[0].split()[0] if self.puzzle.kind == "pile" else self.puzzle.kind


def finds_in_deal(seed: int, wanted: set[str]) -> Iterator[Find]:
    """Let bots play a deal, and yield at most one puzzle for each `wanted` sort and each seat."""
    players = 2 if seed % 3 else 3
    game = new_game("fortuna", players, seed, {"deals": 1})
    assert isinstance(game, Fortuna)
    player = bot(LEVEL, seed)
    wanted, seats = set(wanted), set(range(players))
    while (seat := game.to_move) is not None:
        if seat in seats and not (game.played and game.played[-1].undoable) and _fits_a_phone(game):
            with suppress(TooLarge):
                found = _after_the_draw(game, wanted) if game.has_drawn else _before_the_draw(game, wanted)
                if found and found.sort in wanted:
                    wanted.remove(found.sort)
                    seats.remove(seat)
                    yield found
        game.play(player.choose(game.view(seat)))


def graded(finds: Iterable[Find]) -> list[Puzzle]:
    """Split each sort into equal parts by chance. So a grade gives away nothing about a pile's answer."""
    puzzles = []
    ordered = sorted(finds, key=lambda find: (find.sort, -find.chance, len(find.puzzle.answer)))
    for _, group in groupby(ordered, lambda find: find.sort):
        alike = [find.puzzle for find in group]
        puzzles += [one._replace(grade=1 + GRADES * rank // len(alike)) for rank, one in enumerate(alike)]
    return puzzles


def _fits_a_phone(game: Fortuna) -> bool:
    laid = [sum(len(meld.cards) for meld in melds) for melds in game.melds]
    return laid[game.turn] <= MOST_OWN_LAID and sum(laid) <= MOST_LAID


def _after_the_draw(game: Fortuna, wanted: set[str]) -> Find | None:
    plan = _plan(game, [], 0)
    if len(plan.hand) > MOST_CARDS or len(plan.laying_moves()) < 2 or not wanted & {"out", "points"}:
        return None
    solver = Solver("out", MOST_POSITIONS)
    if solver.best(plan) == 0:
        return _find(game, "out", solver, plan, solver.chance(plan)) if solver.obvious([plan]) < 0 else None
    solver = Solver("points", MOST_POSITIONS)
    if "points" in wanted and solver.obvious([plan]) <= solver.best(plan) - LEAST_MISSED_POINTS:
        return _find(game, "points", solver, plan, solver.chance(plan))
    return None


def _before_the_draw(game: Fortuna, wanted: set[str]) -> Find | None:
    held = len(game.hands[game.turn])
    if len(game.pile) not in PILE_SIZES or held + len(game.pile) > MOST_CARDS:
        return None
    melded = sum(meld.points for meld in game.melds[game.turn])
    with_pile = _plan(game, game.pile, melded)
    takes = [with_pile.then(move) for move in game.legal_moves() if move is not DRAW]
    if not takes or len(game.stock) < 2 or not wanted & {"take", "draw"}:
        return None

    def after_drawing(card: Card) -> Plan:
        return _plan(game, [card], melded, [DRAW])

    solver = Solver("pile", MOST_POSITIONS)
    take, drawn = max(takes, key=solver.best), after_drawing(game.stock[-1])
    by_taking = solver.best(take)
    # Laying at random begins with the toss of a coin between the stock and the pile.
    if by_taking > solver.best(drawn):
        if "take" not in wanted or solver.obvious(_obvious_takes(with_pile, takes)) == by_taking:
            return None
        if all(solver.best(after_drawing(card)) < by_taking for card in _unseen(game)):
            chance = sum(solver.chance(one) for one in takes if solver.best(one) == by_taking) / len(takes)
            return _find(game, "pile", solver, take, chance / 2)
    elif "draw" in wanted and drawn.laying_moves():
        gap = min(solver.best(after_drawing(card)) for card in _unseen(game)) - by_taking
        if 0 < gap <= WIDEST_GAP:
            return _find(game, "pile", solver, drawn, solver.chance(drawn) / 2)
    return None


def _obvious_takes(with_pile: Plan, takes: list[Plan]) -> list[Plan]:
    """The takes that some habit likes best."""
    return [
        take
        for habit in HABITS
        for take in takes
        if liking(habit, with_pile, take) == max(liking(habit, with_pile, other) for other in takes)
    ]


def _plan(game: Fortuna, picked_up: Sequence[Card], points: int, moves: Sequence[Move] = ()) -> Plan:
    hand = hand_of([*game.hands[game.turn], *picked_up])
    return Plan(list(moves), hand, list(game.melds[game.turn]), points, False)


def _unseen(game: Fortuna) -> list[Card]:
    """Every card that a draw could bring, for all that the seat to move can see."""
    laid = [card for melds in game.melds for meld in melds for card in meld.cards]
    return list(Counter(game.pack.cards) - Counter([*game.hands[game.turn], *game.pile, *laid]))


def _find(game: Fortuna, kind: Kind, solver: Solver, plan: Plan, chance: float) -> Find:
    own, *others = [(game.turn + step) % game.players for step in range(game.players)]
    puzzle = Puzzle(
        kind=kind,
        grade=0,
        hand=cards_to_text(game.hands[own].cards()),
        melds=[[repr(meld) for meld in game.melds[seat]] for seat in (own, *others)],
        others=[len(game.hands[seat]) for seat in others],
        pile=cards_to_text(game.pile[::-1] if kind == "pile" else game.pile[-1:]),
        pile_size=len(game.pile),
        draw=game.stock[-1].text if kind == "pile" else "",
        best=solver.best(plan),
        answer=[move.text for move in solver.line(plan)],
    )
    return Find(puzzle, chance)
