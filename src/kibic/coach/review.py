"""A review of one seat's game, made in small steps so that it can show progress and give way to others."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self, TypeVar

from kibic.bots.search import winning_chances
from kibic.coach.comparison import Comparison, compare, find_rival
from kibic.coach.reasons import coach_for
from kibic.compiled import COMPILED
from kibic.core.game import Game
from kibic.core.move import Move
from kibic.records import Record

Item = TypeVar("Item")

GRAPH_POINTS = 60
MOST_DECISIONS = 150
SUSPECTS = 5
SHOWN = 3
# Rounds played for each point of the graph, at the usual effort.
GRAPH_SAMPLES = 4
# What measuring one suspect costs, as a share of what the master spends on a move.
SUSPECT_EFFORT = 0.7
# Plain Python is far slower, so it looks less long, and finds only the larger mistakes.
USUAL_EFFORT = 1.0 if COMPILED else 0.3


class Decision(NamedTuple):
    """`ply` moves had been made before it. In Fortuna a turn's melds and its discard are one decision."""

    ply: int
    played: tuple[str, ...]


class Mistake(NamedTuple):
    """A decision, and how it compared with the best alternative."""

    decision: Decision
    found: Comparison


@dataclass(frozen=True)
class Review:
    """A finished review of one seat: how many `decisions` it had, how many were `judged`, and the worst."""

    seat: int
    #: (moves made, each seat's winning chance with all hands open)
    graph: Sequence[tuple[int, Sequence[float]]]
    decisions: int
    judged: int
    mistakes: Sequence[Mistake]

    def to_dict(self) -> dict[str, Any]:
        """Return the review as JSON data, which `from_dict` reads."""
        mistakes = [{**decision._asdict(), **found._asdict()} for decision, found in self.mistakes]
        return {**vars(self), "mistakes": mistakes}

    @classmethod
    def from_dict(cls, data: dict[str, Any]) -> Self:
        """Return the review that gave this `to_dict()`."""
        mistakes = [
            Mistake(
                Decision(one["ply"], tuple(one["played"])),
                Comparison(tuple(one["better"]), one["chance"], one["cost"], one["error"], one["samples"]),
            )
            for one in data["mistakes"]
        ]
        return cls(**{**data, "mistakes": mistakes})


@dataclass
class Reviewer:
    """Reviews one seat's decisions in a record. Call `work` until `result` is no longer `None`.

    It can be pickled between calls, and the result does not depend on how the work was divided.

    Attributes:
        record: The game, from `kibic.records.read_record`.
        seat: The seat to review.
        effort: How long to look; 2 is twice as long as 1.
        progress: How far the review has come, from 0 to 1.
        result: The review, once it is finished.
    """

    record: Record
    seat: int
    effort: float = USUAL_EFFORT
    decisions: list[Decision] | None = None
    graph: list[tuple[int, Sequence[float]]] = field(default_factory=list)
    first_looks: list[tuple[list[Move], float] | None] = field(default_factory=list)
    second_looks: list[Mistake] = field(default_factory=list)
    progress: float = 0.0
    result: Review | None = None

    def work(self, seconds: float) -> Self:
        """Go on for about this long, or until `result` is there."""
        deadline = time.monotonic() + seconds
        for progress in self._steps():
            self.progress = progress
            if time.monotonic() >= deadline:
                break
        return self

    def _steps(self) -> Iterator[float]:
        if self.decisions is None:
            self.decisions = list(decisions_of(self.record, self.seat))
        judged = _spread(self.decisions, MOST_DECISIONS)
        plies = _spread(range(len(self.record.moves) + 1), GRAPH_POINTS)
        games = _Games(self.record)

        for ply in plies[len(self.graph) :]:
            self.graph.append((ply, self._chances(games.after(ply))))
            yield 0.2 * len(self.graph) / len(plies)

        for decision in judged[len(self.first_looks) :]:
            game = games.after(decision.ply)
            self.first_looks.append(find_rival(game.view(self.seat), _moves(game, decision.played)))
            yield 0.2 + 0.2 * len(self.first_looks) / len(judged)

        looks = [(one, *found) for one, found in zip(judged, self.first_looks, strict=True) if found]
        suspects = sorted(looks, key=lambda look: -look[2])[:SUSPECTS]
        for decision, rival, _ in suspects[len(self.second_looks) :]:
            game = games.after(decision.ply)
            second = compare(
                game.view(self.seat), _moves(game, decision.played), rival, SUSPECT_EFFORT * self.effort
            )
            self.second_looks.append(Mistake(decision, second))
            yield 0.4 + 0.59 * len(self.second_looks) / len(suspects)

        mistakes = sorted(
            (look for look in self.second_looks if look.found.is_mistake), key=lambda m: -m.found.cost
        )
        # The graph could otherwise step over the very moves that it is to point at.
        turning = {ply for (first, line), _ in mistakes[:SHOWN] for ply in (first, first + len(line))}
        graph = [*self.graph, *((ply, self._chances(games.after(ply))) for ply in sorted(turning - {*plies}))]
        self.result = Review(self.seat, sorted(graph), len(self.decisions), len(judged), mistakes[:SHOWN])
        yield 1.0

    def _chances(self, game: Game) -> list[float]:
        samples = max(1, round(self.effort * GRAPH_SAMPLES))
        chances = winning_chances(coach_for(game.name).until_first_winner(game), 0, samples)
        return [round(chance, 3) for chance in chances]


def decisions_of(record: Record, seat: int) -> Iterator[Decision]:
    """Yield the decisions in which a seat had a choice.

    A move that shows the player nothing new, such as a meld, is one decision with the moves after it.
    """
    line: list[str] = []
    had_choice = False
    for ply, (game, mover, events, _) in enumerate(record.steps()):
        if mover == seat:
            move = game.played[-1]
            line.append(move.text)
            if not move.undoable or any(event.ends_deal for event in events):
                if had_choice:
                    yield Decision(ply - len(line), tuple(line))
                line = []
        if not line:
            had_choice = game.to_move == seat and len(game.legal_moves()) > 1


class _Games:
    """The game at any move, quickly if asked in order."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._game = record.first_game()

    def after(self, ply: int) -> Game:
        if ply < len(self._game.played):
            self._game = self._record.first_game()
        for move in self._record.moves[len(self._game.played) : ply]:
            self._game.play(move.text)
        return self._game


def _moves(game: Game, texts: Sequence[str]) -> list[Move]:
    return [game.read_move(text) for text in texts]


def _spread(items: Sequence[Item], most: int) -> list[Item]:
    """Evenly, with the first and the last."""
    if len(items) <= most:
        return list(items)
    return [items[number * (len(items) - 1) // (most - 1)] for number in range(most)]
