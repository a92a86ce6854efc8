"""`kibic replay`: prints a recorded game."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kibic import GAMES
from kibic.cli.language import LanguageOption, reader_language
from kibic.cli.record_file import (
    RecordFile,
    card_lines,
    check_seat,
    playable_record,
    say,
    seat_names,
)

if TYPE_CHECKING:
    from kibic.terminal.board import Board


def replay(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Show only the cards that this seat saw.")] = None,
    move: Annotated[int | None, typer.Option(min=0, help="Stop after this many moves.")] = None,
    language: LanguageOption = None,
) -> None:
    """Print a record's game move by move, with the cards dealt and drawn."""
    from kibic.terminal.board import board_class
    from kibic.terminal.screen import Screen

    t = reader_language(language)
    record = playable_record(file, t)
    if seat is not None:
        check_seat(record, seat)
    names = seat_names(record, t)
    last = len(record.moves) if move is None else min(move, len(record.moves))
    say(t.gettext(GAMES[record.game].title), *filter(None, [record.date]))
    board = board_class(record.game)(Screen(t))
    board.names = names
    board.follow_rules(record.game, dict(record.rules))
    board.tell_house_rules(record.game, board.rules)
    for ply, (game, mover, events, _) in enumerate(islice(record.steps(), last + 1)):
        seen = [(event if seat is None else event.seen_by(seat)).to_dict() for event in events]
        if mover is not None:
            own = next(
                (e for e in seen if e["seat"] == mover and e.get("cards") and e["kind"] != "deal"), None
            )
            got = [f"({' '.join(own['cards'])})"] if own and game.played[-1].card is None else []
            got += [f"[{note}]"] if (note := board.replay_note(game.played[-1])) else []
            say(f"{ply:>4}.", names[mover].ljust(max(map(len, names))), str(game.played[-1]), *got)
            for line in _consequences(board, seen, game.played[-1].kind == "draw"):
                say(line, indent=6)
        dealt = seen and seen[-1]["kind"] == "deal"
        if dealt or (ply in (0, last) and not game.is_over):
            say()
            if dealt:
                say(t.gettext("Deal {deal}", deal=seen[-1]["deal"]))
            for line in card_lines(game, names, seat, t):
                say(line, indent=2, wrap=True)
            say()
    if game.to_move is None:
        say(t.gettext("Winner: {names}", names=", ".join(names[winner] for winner in game.winners)))
    else:
        say(t.gettext("To play: {name}", name=names[game.to_move]))


def _consequences(board: "Board", events: list[dict[str, Any]], drew: bool) -> Iterator[str]:
    """What a move brought about that its notation does not say."""
    from kibic.terminal.board import sent_backwards

    t = board.t
    for event in events:
        kind, name = event["kind"], "" if event["seat"] is None else board.names[event["seat"]]
        if kind == "draw" and drew:
            drew = False
        elif kind == "draw":
            count, cards = event["count"], f" ({' '.join(event['cards'])})" if event["cards"] else ""
            if event["reason"] == "back":
                yield board.screen.fill(sent_backwards(t, count), name=name).plain + cards
            else:
                yield (
                    t.ngettext("{name}: {n} penalty card", "{name}: {n} penalty cards", count, name=name)
                    + cards
                )
        elif kind == "reshuffle":
            yield board.reshuffle_sentence(t)
        else:
            yield from board.replay_lines(event)
