"""Reads the `Start` headers. A fresh game's position shows the fields and their types."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from kibic.core.cards import card_texts, find_card
from kibic.core.kind import GameKind
from kibic.core.pack import Pack
from kibic.core.record import CARD_LISTS, is_by_seat, start_title
from kibic.locales import N_
from kibic.records import values
from kibic.records.errors import RecordError
from kibic.records.lines import Header, key_of

_THE_REST = re.compile(r"(\.\.\.|…)$")


def read_start(
    headers: Sequence[Header], kind: GameKind, players: int, rules: Mapping[str, Any]
) -> dict[str, Any]:
    blank = _blank(kind, players, rules)
    fields = {key_of(start_title(field)): field for field in blank}
    position: dict[str, Any] = {**blank, "hands": [None] * players, "stock": None, "pile": None}
    lines: dict[str, int] = {}
    fill_stock = False
    for header in headers:
        name = header.key.rstrip("0123456789")
        field, seat = fields.get(name), header.key[len(name) :]
        if field is None or bool(seat) != is_by_seat(blank[field]):
            choices = [start_title(field) + " 0" * is_by_seat(usual) for field, usual in blank.items()]
            raise values.unknown(header.line, header.name, choices)
        lines.setdefault(field, header.line)
        text = header.value
        if field == "stock":
            text, fill_stock = _THE_REST.sub("", text), bool(_THE_REST.search(text))
        if seat:
            value = _value(header.line, text, field, blank[field][0], by_seat=True)
            position[field][values.seat_in(header, seat, players)] = value
        else:
            position[field] = _value(header.line, text, field, blank[field], by_seat=False)
    _require_cards(position, headers[-1].line)
    if fill_stock:
        position["stock"] = " ".join([position["stock"], *_unplaced(position, blank, kind.pack(rules))])
    try:
        return kind.from_position({**position, "rules": rules}, 0).position()
    except ValueError as error:
        named = [line for field, line in lines.items() if field.rstrip("s") in str(error)]
        line = (
            lines["stock"] if "the cards are not" in str(error) else named[-1] if named else headers[0].line
        )
        raise RecordError(line, N_("This position cannot be: {cause}"), {"cause": error}) from None


def _blank(kind: GameKind, players: int, rules: Mapping[str, Any]) -> dict[str, Any]:
    position = kind.deal(players, 0, dict(rules)).position() | dict(kind.quiet_fields)
    return {field: value for field, value in position.items() if field not in ("game", "rules")}


def _value(line: int, text: str, field: str, usual: object, by_seat: bool) -> object:
    if field in CARD_LISTS:
        return " ".join(values.cards(line, text))
    if isinstance(usual, list):
        if by_seat:
            return [part.strip() for part in text.split(",") if part.strip()]
        return [values.number(line, word) for word in values.words(text)]
    if not text:
        return None
    if isinstance(usual, bool):
        return values.switch(line, text)
    return values.number(line, text) if isinstance(usual, int) else text


def _require_cards(position: Mapping[str, Any], line: int) -> None:
    needed = {f"{start_title('hands')} {seat}": hand for seat, hand in enumerate(position["hands"])}
    for name, value in (
        needed | {start_title(field): position[field] for field in ("pile", "stock")}
    ).items():
        if value is None:
            raise values.missing(line, name)


def _unplaced(position: Mapping[str, Any], blank: Mapping[str, Any], pack: Pack) -> Iterator[str]:
    texts = [position["stock"], position["pile"]]
    for field in (field for field, usual in blank.items() if is_by_seat(usual)):
        texts += [value if isinstance(value, str) else " ".join(value) for value in position[field]]
    placed = [card for word in " ".join(texts).split() if (card := find_card(word))]
    return (Counter(card_texts(pack.cards)) - Counter(card_texts(placed))).elements()
