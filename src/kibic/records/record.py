"""What a record says, and the game that it leads to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from kibic.core.cards import card_texts
from kibic.core.errors import IllegalMove
from kibic.core.events import Deal, Draw, Event, Reshuffle
from kibic.core.game import Game
from kibic.games.catalogue import GAMES
from kibic.locales import N_
from kibic.records.errors import RecordError, quoted
from kibic.records.lines import Line


class Place(NamedTuple):
    """Where a shuffle put cards: a seat's `hand`, the `upcard`, the `stock`, or a numbered `reshuffle`."""

    deal: int
    part: str
    number: int | None = None

    def __str__(self) -> str:
        return f"Deal {self.deal} {self.part.title()}" + ("" if self.number is None else f" {self.number}")


class Step(NamedTuple):
    """A move that was made, or the start, which has none. `game` goes on changing with later steps."""

    game: Game
    seat: int | None
    events: Sequence[Event]
    dealt: dict[Place, list[str]]


@dataclass(frozen=True)
class Record:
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

    def first_game(self) -> Game:
        kind = GAMES[self.game]
        if self.start is None:
            return kind.deal(self.players, self.seed, kind.check_rules(self.rules))
        return kind.from_position(self.start, self.seed)

    def steps(self) -> Iterator[Step]:
        """The start, then every move. Raises `RecordError` at a move that the rules refuse."""
        game = self.first_game()
        deal = game.position().get("deal", 1)
        yield Step(game, None, game.history, _dealt(game, game.history, deal))
        for line, move in self.moves:
            seat = game.to_move
            try:
                events = game.play(move)
            except IllegalMove as error:
                cause = N_("“{text}” cannot be played here. {reason}")
                raise RecordError(line, cause, {"text": quoted(move), "reason": error.reason}) from None
            if isinstance(events[-1], Deal):
                deal = events[-1].deal
            yield Step(game, seat, events, _dealt(game, events, deal))

    def game_after(self, moves: int) -> Game:
        game = self.first_game()
        for move in self.moves[:moves]:
            game.play(move.text)
        return game


def numbered(moves: Sequence[object]) -> list[Line]:
    return [Line(number, str(move)) for number, move in enumerate(moves, 1)]


def _dealt(game: Game, events: Sequence[Event], deal: int) -> dict[Place, list[str]]:
    """The cards of a shuffle in these events, read off the game and not worked out from the seed."""
    for event in events:
        if isinstance(event, Deal):
            hands = {Place(deal, "hand", seat): card_texts(hand) for seat, hand in enumerate(game.hands)}
            stock = card_texts(reversed(game.stock))
            return {**hands, Place(deal, "upcard"): [event.card.text], Place(deal, "stock"): stock}
        if isinstance(event, Reshuffle):
            drawn = [card for draw in events if isinstance(draw, Draw) for card in draw.cards or ()]
            new_stock = [*drawn, *reversed(game.stock)][-event.count :]
            return {Place(deal, "reshuffle", int(game.reshuffled)): card_texts(new_stock)}
    return {}
