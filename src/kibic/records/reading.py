"""Reads a record's text."""

import re
from os import PathLike

from kibic.core.game import Game
from kibic.core.kind import GameKind
from kibic.core.record import LONGEST_NAME, VERSION, Place
from kibic.core.shuffle import SEED_LIMIT
from kibic.games.catalogue import GAMES
from kibic.locales import N_
from kibic.records import values
from kibic.records.errors import RecordError, quoted
from kibic.records.lines import LARGEST_RECORD, Header, Line, key_of, split
from kibic.records.record import Record
from kibic.records.start import read_start
from kibic.records.verifying import checked_game
from kibic.text import one_line

_NOTES = ("Event", "Site", "Note")
_SINGLE = ("Kibic", "Game", "Players", "Rules", "Seed", "SeedHash", "Date", *_NOTES)
_SINGLE_KEYS = {key_of(name) for name in _SINGLE}
_NAME = re.compile(r"name([0-9]{1,9})")
_DEALT = re.compile(r"deal([0-9]{1,12})(?:(upcard|stock)|(hand|reshuffle)([0-9]{1,9}))")


def from_record(text: str | bytes) -> Game:
    """The game that a record leads to. Raises `ValueError` with the line and the cause."""
    return checked_game(read_record(text))


def load_record(path: str | PathLike[str]) -> Record:
    """Reads no more of a file than a record may have."""
    with open(path, "rb") as file:
        return read_record(file.read(LARGEST_RECORD + 1))


def read_record(source: str | bytes) -> Record:
    """What a record says. Its moves and shuffles are not yet held against the rules and the seed."""
    if not isinstance(source, str | bytes):
        raise ValueError(f"a record is text or bytes, not {type(source).__name__}")
    found, moves = split(source)
    if not found:
        raise RecordError(1, N_("The record is empty."))
    headers = _by_key(found)

    def required(name: str) -> Header:
        if key_of(name) not in headers:
            raise values.missing(found[-1].line, name)
        return headers[key_of(name)]

    if "kibic" in headers:
        _check_version(headers["kibic"])
    kind = _kind(required("Game"))
    _refuse_unknown(found)
    players = values.number_from(required("Players"), kind.min_players, kind.max_players)
    rules = values.rules(headers["rules"], kind, players) if "rules" in headers else kind.check_rules(None)
    start = [header for key, header in headers.items() if key.startswith("start")]
    return Record(
        game=kind.name,
        players=players,
        rules=rules,
        seed=0 if start and "seed" not in headers else _seed(required("Seed")),
        start=read_start(start, kind, players, rules) if start else None,
        moves=moves,
        names=_names(found, players),
        date=one_line(headers["date"].value)[:LONGEST_NAME] if "date" in headers else None,
        seed_hash=_seed_hash(headers["seedhash"]) if "seedhash" in headers else None,
        dealt=_dealt(found, players),
        notes={name: headers[key_of(name)].value for name in _NOTES if key_of(name) in headers},
    )


def _by_key(found: list[Header]) -> dict[str, Header]:
    headers: dict[str, Header] = {}
    for header in found:
        if headers.setdefault(re.sub(r"(?<![0-9])0+(?=[0-9])", "", header.key), header) is not header:
            raise values.given_twice(header.line, header.name)
    return headers


def _refuse_unknown(found: list[Header]) -> None:
    # A mistyped header that was passed over would silently give another game.
    for header in found:
        key = header.key
        if not (
            key in _SINGLE_KEYS or key.startswith("start") or _NAME.fullmatch(key) or _DEALT.fullmatch(key)
        ):
            raise values.unknown(header.line, header.name, [*_SINGLE, "Name 0", "Start …", "Deal 1 …"])


def _check_version(header: Header) -> None:
    if values.number(header.line, header.value) > VERSION:
        cause = N_("This record has format {version}, from a newer Kibic. Upgrade Kibic to open it.")
        raise RecordError(header.line, cause, {"version": quoted(header.value)})
    values.number_from(header, 1, VERSION)


def _kind(header: Header) -> GameKind:
    for kind in GAMES.values():
        if key_of(header.value) in (kind.name, key_of(kind.title)):
            return kind
    raise values.unknown(header.line, header.value, list(GAMES))


def _seed(header: Header) -> int:
    seed = values.number(header.line, header.value)
    if not 0 <= seed < SEED_LIMIT:
        cause = N_("{name} must be from {low} to {high}.")
        raise RecordError(header.line, cause, {"name": "Seed", "low": 0, "high": "2^256 − 1"})
    return seed


def _seed_hash(header: Header) -> Line:
    digits = "".join(header.value.lower().split())
    if re.fullmatch(r"[0-9a-f]{64}", digits) is None:
        raise RecordError(header.line, N_("A seed's hash is 64 characters, each 0 to 9 or a to f."))
    return Line(header.line, digits)


def _names(found: list[Header], players: int) -> dict[int, str]:
    names = {}
    for header in found:
        if seat := _NAME.fullmatch(header.key):
            name = one_line(header.value)
            if len(name) > LONGEST_NAME:
                raise RecordError(
                    header.line, N_("A name may have at most {n} characters."), {"n": LONGEST_NAME}
                )
            names[values.seat_in(header, seat[1], players)] = name
    return {seat: name for seat, name in names.items() if name}


def _dealt(found: list[Header], players: int) -> dict[Place, Line]:
    dealt = {}
    for header in found:
        if parts := _DEALT.fullmatch(header.key):
            deal, single, counted, number = parts.groups()
            if counted == "hand":
                values.seat_in(header, number, players)
            place = Place(int(deal), single or counted, int(number) if counted else None)
            dealt[place] = Line(header.line, " ".join(values.cards(header.line, header.value)))
    return dealt
