"""Writes the text of a record, in the format of docs/records.md. `kibic.records` reads it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kibic.core.options import rules_text
from kibic.core.shuffle import seed_hash
from kibic.text import one_line

VERSION = 1
LONGEST_NAME = 60
QUOTES = "\"“”„'‘’"
CARD_LISTS = ("hands", "pile", "stock")


class Place(NamedTuple):
    """Where a shuffle put cards: a seat's `hand`, the `upcard`, the `stock`, or a numbered `reshuffle`."""

    deal: int
    part: str
    number: int | None = None

    def __str__(self) -> str:
        return f"Deal {self.deal} {self.part.title()}" + ("" if self.number is None else f" {self.number}")


class RecordWriter:
    """Collects a match from its first position on. `fresh` is the position of a newly dealt game."""

    def __init__(self, seed: int, start: Mapping[str, Any] | None, fresh: Mapping[str, Any]) -> None:
        self.seed = seed
        self.start = start
        self.fresh = fresh
        self.dealt: dict[Place, list[str]] = {}
        self._lines: list[str] = []
        self._heading: list[str] = []

    def add_move(self, text: str, dealt: Mapping[Place, list[str]]) -> None:
        """A move, and the cards of the shuffles that it caused."""
        self._lines += [*self._heading, text]
        self._heading = [
            line for place in dealt if place.part == "upcard" for line in ("", f"# Deal {place.deal}")
        ]
        self.dealt |= dealt

    def text(self, names: Mapping[int, str], notes: Mapping[str, str]) -> str:
        """`notes` are the free-text headers, such as `Date`."""
        headers = [f'[{name} "{_escaped(value)}"]' for name, value in self._headers(names, notes)]
        return "\n".join([*headers, "", *self._lines, ""])

    def _headers(self, names: Mapping[int, str], notes: Mapping[str, str]) -> Iterator[tuple[str, str]]:
        yield "Kibic", str(VERSION)
        yield "Game", self.fresh["game"]
        yield "Players", str(len(self.fresh["hands"]))
        yield from ((f"Name {seat}", name) for seat, name in sorted(names.items()) if one_line(name))
        yield from notes.items()
        yield "Rules", rules_text(self.fresh["rules"])
        yield "Seed", str(self.seed)
        yield "SeedHash", seed_hash(self.seed)
        for field, value in (self.start or {}).items():
            if is_by_seat(value):
                for seat, own in enumerate(value):
                    if own or field in CARD_LISTS:
                        yield f"{start_title(field)} {seat}", own if isinstance(own, str) else ", ".join(own)
            elif field in CARD_LISTS or field not in self.fresh or value != self.fresh[field]:
                yield start_title(field), _text(value)
        yield from ((str(place), " ".join(cards)) for place, cards in self.dealt.items())


def checked_names(names: object, players: int) -> dict[int, str]:
    """The names that were given, by seat, from None or a list with a text or None for each seat."""
    if names is None:
        return {}
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != players:
        raise ValueError(f"names must be a list of {players}, one for each seat")
    if any(name is not None and (not isinstance(name, str) or len(name) > LONGEST_NAME) for name in names):
        raise ValueError(f"a name is None, or text of at most {LONGEST_NAME} characters")
    return {seat: name for seat, name in enumerate(names) if name}


def is_by_seat(value: object) -> bool:
    """Whether a position's field takes one `Start` header for each seat."""
    return isinstance(value, list) and any(isinstance(item, str | list) for item in value)


def start_title(field: str) -> str:
    """The header for a position's field: `Start ToMove` for `to_move`."""
    return "Start " + ("Hand" if field == "hands" else field.title().replace("_", ""))


def _text(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(str, value))
    return "" if value is None else value if isinstance(value, str) else str(value).lower()


def _escaped(value: str) -> str:
    """A header's value, so that it stays on its line and nothing in it ends the header."""
    return re.sub(rf"\\|\"|[{QUOTES}](?=\s*\])", r"\\\g<0>", one_line(value))
