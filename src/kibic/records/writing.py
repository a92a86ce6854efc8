"""Writes a record's text."""

from collections.abc import Iterator, Sequence

from kibic.core.events import Deal
from kibic.core.game import Game
from kibic.core.record import write_record
from kibic.core.shuffle import seed_hash
from kibic.games.catalogue import GAMES
from kibic.records.errors import RecordError
from kibic.records.lines import escaped, one_line
from kibic.records.reading import LONGEST_NAME, VERSION
from kibic.records.record import Place, Record, numbered
from kibic.records.start import start_headers
from kibic.records.values import rules_text


def record_text(record: Record) -> str:
    return _written(record)[0]


@write_record.register
def _record_of(game: Game, names: object = None) -> str:
    named = _names(names, game.players)
    record = Record(game.name, game.players, game.rules, game.seed, game.start, numbered(game.moves), named)
    try:
        text, replayed = _written(record)
        if replayed.position() == game.position():
            return text
    except RecordError:
        pass
    # Its past does not lead here (its cards were guessed, say), so the present is all there is to record.
    return record_text(Record(game.name, game.players, game.rules, game.seed, game.position(), (), named))


def _names(names: object, players: int) -> dict[int, str]:
    if names is None:
        return {}
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != players:
        raise ValueError(f"names must be a list of {players}, one for each seat")
    if any(name is not None and (not isinstance(name, str) or len(name) > LONGEST_NAME) for name in names):
        raise ValueError(f"a name is None, or text of at most {LONGEST_NAME} characters")
    return {seat: name for seat, name in enumerate(names) if name}


def _written(record: Record) -> tuple[str, Game]:
    dealt: dict[Place, list[str]] = {}
    moves: list[str] = []
    heading: list[str] = []
    for game, seat, events, cards in record.steps():
        dealt |= cards
        if seat is not None:
            moves += [*heading, game.played[-1].text]
            last = events[-1]
            heading = ["", f"# Deal {last.deal}"] if isinstance(last, Deal) else []
    headers = [*_headers(record), *((str(place), " ".join(cards)) for place, cards in dealt.items())]
    lines = [f'[{name} "{escaped(value)}"]' for name, value in headers]
    return "\n".join([*lines, "", *moves, ""]), game


def _headers(record: Record) -> Iterator[tuple[str, str]]:
    yield "Kibic", str(VERSION)
    yield "Game", record.game
    yield "Players", str(record.players)
    for seat, name in sorted(record.names.items()):
        if one_line(name):
            yield f"Name {seat}", name
    if record.date:
        yield "Date", record.date
    yield "Rules", rules_text(record.rules)
    yield "Seed", str(record.seed)
    yield "SeedHash", seed_hash(record.seed)
    if record.start is not None:
        yield from start_headers(record.start, GAMES[record.game])
