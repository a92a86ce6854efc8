"""A kind of game: its seats and options, and the ways to get a game of it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import islice
from reprlib import repr as brief
from typing import Any, Protocol

from kibic.core import fields
from kibic.core.cards import Card, card_texts
from kibic.core.events import Event
from kibic.core.game import NOBODY, Game, View
from kibic.core.hand import hand_of
from kibic.core.options import Option, Preset, Rules
from kibic.core.pack import Pack
from kibic.locales.translating import Translator

PRESET = "preset"


class HouseRules(Protocol):
    """What shared code needs of a game's own object for its rules."""

    @property
    def pack(self) -> Pack: ...

    @property
    def most_players(self) -> int: ...


@dataclass(frozen=True)
class GameKind:
    """One game's registration. `kibic.GAMES` has them by name. `title` is translated when it is shown."""

    name: str
    title: str
    min_players: int
    max_players: int
    options: tuple[Option, ...]
    # From checked rules. Raises `ValueError` for options that cannot go together.
    house_rules: Callable[[dict[str, Any]], HouseRules]
    # (players, seed, checked rules or None for the defaults) -> a game with its first deal dealt
    deal: Callable[[int, int, dict[str, Any] | None], Game]
    # Sets the game's own fields from a position, checks them, and returns the cards that they hold.
    load: Callable[[Any, Mapping[str, Any]], list[Card]]
    # From a view's data: the cards that lie open beside the hand and the pile.
    laid_in_view: Callable[[Mapping[str, Any]], list[str]]
    # From a view's data and hands that fit it: the game's own fields of a position.
    fields_in_view: Callable[[Mapping[str, Any], list[str]], dict[str, Any]]
    event_from_dict: Callable[[dict[str, Any], int | None], Event]
    # The fields that a position leaves out while they have these values.
    quiet_fields: Mapping[str, Any] = field(default_factory=dict, hash=False)
    presets: Mapping[str, Preset] = field(default_factory=dict, hash=False)

    def option(self, name: object) -> Option:
        """The option of this name. Raises `ValueError` and names the choices if there is none."""
        for option in self.options:
            if option.name == name:
                return option
        names = [option.name for option in self.options] + [PRESET] * bool(self.presets)
        raise ValueError(f"{self.name} has no option {brief(name)}: choose from {', '.join(names)}")

    def check_rules(self, rules: object, players: int | None = None) -> dict[str, Any]:
        """The rules as a game reports them, from None or a mapping of some options and perhaps a preset.

        Raises `ValueError` with the cause for a bad value, an impossible mixture, or too many `players`.
        """
        values = self.every_rule(rules)
        reported = {
            option.name: values[option.name]
            for option in self.options
            if option.always_reported or values[option.name] != option.default
        }
        house = self.house_rules(reported)
        if players is not None and players > house.most_players:
            raise ValueError(
                f"{house.pack.size} cards are too few for {players} players: "
                f"at most {house.most_players} can play by these rules"
            )
        return reported

    def every_rule(self, rules: object) -> dict[str, Any]:
        """Every option's value, defaults included. Each is checked, but not how they go together."""
        if rules is not None and not isinstance(rules, Mapping):
            raise ValueError(f"rules must map options to values, not {brief(rules)}")
        given = dict(rules or {})
        if self.presets and PRESET in given:
            given = {**self.presets[fields.one_of(given.pop(PRESET), PRESET, self.presets)].rules, **given}
        checked = {name: self.option(name).checked(value) for name, value in given.items()}
        return {option.name: checked.get(option.name, option.default) for option in self.options}

    def read_rules(self, typed: Iterable[str]) -> dict[str, Any]:
        """Checked rules from texts such as "target=301". A switch named alone is on."""
        rules: dict[str, Any] = {}
        for text in typed:
            name, _, value = (part.strip() for part in text.partition("="))
            name = name.lower().replace("-", "_")
            is_preset = name == PRESET and self.presets
            rules[name] = value.replace("-", "_") if is_preset else self.option(name).parse(value)
        return self.check_rules(rules)

    def pack(self, rules: object) -> Pack:
        """The cards that these rules play with."""
        return self.house_rules(self.check_rules(rules)).pack

    def most_players(self, rules: object) -> int:
        """How many can play by these rules."""
        return min(self.max_players, self.house_rules(self.check_rules(rules)).most_players)

    def preset_of(self, rules: object) -> str | None:
        """The name of the preset that these rules equal, if any."""
        values = self.every_rule(rules)
        return next((name for name in self.presets if self.every_rule({PRESET: name}) == values), None)

    def rule_sentences(self, rules: Rules, t: Translator) -> dict[str, str]:
        """A sentence for each option that differs from its default, by the option's name."""
        values = self.every_rule(rules)
        changed = [option for option in self.options if values[option.name] != option.default]
        return {option.name: sentence for option in changed if (sentence := option.in_words(t, values))}

    def from_position(self, data: Mapping[str, Any], seed: int) -> Game:
        """The game in a position; see `kibic.from_position`."""
        game = self._laid_out(data, seed)
        if not game.is_over and not game.legal_moves():
            raise ValueError(f"seat {game.turn} is to move, but has no move")
        game.mark_start()
        return game

    def _laid_out(self, data: Mapping[str, Any], seed: int) -> Game:
        hands = fields.items(data.get("hands"), "hands", self.min_players, self.max_players)
        game = self.deal(len(hands), seed, self.check_rules(data.get("rules"), len(hands)))
        known = [*game.position(), *self.quiet_fields]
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
        fields.check_pack(
            [card for cards in (*held, game.stock, game.pile, laid) for card in cards], game.pack
        )
        return game

    def view_from_dict(self, data: Mapping[str, Any], history: Iterable[dict[str, Any]]) -> View:
        """Any game that shows this data has the same view, so fill the hidden places with what is left."""
        seat = data["seat"]
        top = [] if data["top"] is None else [data["top"]]
        seen = [*data["hand"], *top, *self.laid_in_view(data)]
        unseen = (Counter(card_texts(self.pack(data["rules"]).cards)) - Counter(seen)).elements()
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
        game = self._laid_out(position, 0)
        game.events = [self.event_from_dict(event, seat) for event in history]
        return game.view(seat)
