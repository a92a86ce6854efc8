"""A kind of game: its seats and options, and the ways to get a game of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from reprlib import repr as brief
from typing import Any

from kibic.core import fields
from kibic.core.cards import TWO_PACKS, Card, card_texts
from kibic.core.events import Event
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import hand_of


@dataclass(frozen=True)
class Option:
    """A house rule: a flag, or a whole number from `low` to `high`."""

    name: str
    default: bool | int
    low: int = 0
    high: int = 1

    def checked(self, value: object) -> bool | int:
        if isinstance(self.default, bool):
            return fields.flag(value, self.name)
        return fields.whole_number(value, self.name, self.low, self.high)


@dataclass(frozen=True)
class GameKind:
    name: str
    title: str
    min_players: int
    max_players: int
    options: tuple[Option, ...]
    # (players, seed, every option or None for the defaults) -> a game with its first deal dealt
    deal: Callable[[int, int, dict[str, Any] | None], Game]
    # Sets the game's own fields from a position, checks them, and returns the cards that they hold.
    load: Callable[[Any, Mapping[str, Any]], list[Card]]
    # From a view's data: the cards that lie open beside the hand and the pile.
    laid_in_view: Callable[[Mapping[str, Any]], list[str]]
    # From a view's data and hands that fit it: the game's own fields of a position.
    fields_in_view: Callable[[Mapping[str, Any], list[str]], dict[str, Any]]
    event_from_dict: Callable[[dict[str, Any], int | None], Event]

    def check_rules(self, rules: object) -> dict[str, Any]:
        """Every option's value, given some or none of them."""
        given = {} if rules is None else rules
        if not isinstance(given, Mapping):
            raise ValueError(f"rules must map options to values, not {brief(given)}")
        names = [option.name for option in self.options]
        for name in given:
            if name not in names:
                raise ValueError(f"{self.name} has no option {brief(name)}: choose from {', '.join(names)}")
        return {
            option.name: option.checked(given.get(option.name, option.default)) for option in self.options
        }

    def from_position(self, data: Mapping[str, Any], seed: int) -> Game:
        hands = fields.items(data.get("hands"), "hands", self.min_players, self.max_players)
        game = self.deal(len(hands), seed, self.check_rules(data.get("rules")))
        known = list(game.position())
        for name in data:
            if name not in known:
                raise ValueError(f"a position has no field {brief(name)}: choose from {', '.join(known)}")

        held = [fields.cards(hand, f"hand {seat}") for seat, hand in enumerate(hands)]
        game.hands = [hand_of(cards) for cards in held]
        game.stock = fields.cards(data.get("stock"), "stock")[::-1]
        game.pile = fields.cards(data.get("pile"), "pile")[::-1]
        to_move = data.get("to_move", 0)
        game.turn = NOBODY if to_move is None else fields.whole_number(to_move, "to_move", 0, len(hands) - 1)
        game.events = []
        laid = self.load(game, data)
        fields.check_two_packs([card for cards in (*held, game.stock, game.pile, laid) for card in cards])
        if not game.is_over and not game.legal_moves():
            raise ValueError(f"seat {game.turn} is to move, but has no move")
        game.first_position = game.position()
        return game

    def view_from_dict(self, data: Mapping[str, Any], history: Iterable[dict[str, Any]]) -> View:
        """Any game that shows this data has the same view, so fill the hidden places with what is left."""
        seat = data["seat"]
        top = [] if data["top"] is None else [data["top"]]
        seen = [*data["hand"], *top, *self.laid_in_view(data)]
        unseen = (Counter(card_texts(TWO_PACKS)) - Counter(seen)).elements()
        hands = [
            " ".join(data["hand"] if holder == seat else islice(unseen, size))
            for holder, size in enumerate(data["hand_sizes"])
        ]
        position = {
            "hands": hands,
            "stock": " ".join(islice(unseen, data["stock_size"])),
            "pile": " ".join([*top, *unseen]),
            "rules": data["rules"],
            "to_move": data["to_move"],
            **self.fields_in_view(data, hands),
        }
        game = self.from_position(position, 0)
        game.events = [self.event_from_dict(event, seat) for event in history]
        return game.view(seat)
