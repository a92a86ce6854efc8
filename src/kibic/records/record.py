"""What a record says, and the game that it leads to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kibic.core.errors import IllegalMove
from kibic.core.events import Event
from kibic.core.game import Game
from kibic.core.record import Place
from kibic.games.catalogue import GAMES
from kibic.locales import N_
from kibic.records.errors import RecordError, quoted
from kibic.records.lines import Line


class Step(NamedTuple):
    """A move that was made, or the start, which has none. `game` goes on changing with later steps."""

    game: Game
    seat: int | None
    events: Sequence[Event]
    dealt: dict[Place, list[str]]


@dataclass(frozen=True)
class Record:
    """A match as its text states it. `start` is the position that it began from, if it was not dealt."""

    game: str
    players: int
    rules: Mapping[str, Any]
    seed: int
    start: Mapping[str, Any] | None = None
    moves: Sequence[Line] = ()
    names: Mapping[int, str] = field(default_factory=dict)
    date: str | None = None
    # What the text claims about the seed. Writing a record works these out afresh.
    seed_hash: Line | None = None
    dealt: Mapping[Place, Line] = field(default_factory=dict)
    # The free-text headers Event, Site and Note.
    notes: Mapping[str, str] = field(default_factory=dict)

    def first_game(self) -> Game:
        kind = GAMES[self.game]
        if self.start is None:
            return kind.deal(self.players, self.seed, kind.check_rules(self.rules, self.players))
        return kind.from_position(self.start, self.seed)

    def steps(self) -> Iterator[Step]:
        """The start, then every move. Raises `RecordError` at a move that the rules refuse."""
        game = self.first_game()
        yield Step(game, None, game.history, game.shuffles_in(game.events))
        for line, move in self.moves:
            seat = game.to_move
            try:
                events = game.play(move)
            except IllegalMove as error:
                cause = N_("“{text}” cannot be played here. {reason}")
                raise RecordError(line, cause, {"text": quoted(move), "reason": error.reason}) from None
            yield Step(game, seat, events, game.shuffles_in(events))

    def game_after(self, moves: int) -> Game:
        """A new game with so many of the moves made."""
        game = self.first_game()
        for move in self.moves[:moves]:
            game.play(move.text)
        return game


def numbered(moves: Sequence[object]) -> list[Line]:
    """Moves as a record holds them, each with a line number."""
    return [Line(number, str(move)) for number, move in enumerate(moves, 1)]
