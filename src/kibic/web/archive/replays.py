"""A finished match: its positions, its record, its shuffle, and playing it again."""

from dataclasses import replace
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

import kibic
from kibic.bots.levels import DEFAULT_LEVEL
from kibic.core.cards import card_texts
from kibic.locales import Translator
from kibic.records import Record, read_record, verify
from kibic.records.verifying import limits_in_words
from kibic.records.writing import readable_file
from kibic.storage.archive.matches import ArchivedMatch
from kibic.tables import scene
from kibic.tables.room import Options, Pace
from kibic.tables.setup import room_from_position
from kibic.tables.substitutes import count_fallbacks
from kibic.web.api import bodies
from kibic.web.api.answers import Admission
from kibic.web.api.joining import host_table
from kibic.web.app_state import registry_of
from kibic.web.archive import answers
from kibic.web.archive.dependencies import Finished, Unsealed, check_seat
from kibic.web.archive.jobs import jobs_of
from kibic.web.archive.record_names import record_names
from kibic.web.callers import caller_of
from kibic.web.errors import HttpRefusal
from kibic.web.language import Reader

router = APIRouter(prefix="/matches/{id}")

FRAMES_AT_ONCE = 100


class Retry(bodies.Body):
    ply: int = Field(ge=0, description="The number of moves to keep")
    seat: int
    name: bodies.Name = ""
    level: bodies.Level = DEFAULT_LEVEL
    pace: Pace = "instant"


@router.get("")
async def match(request: Request, id: str, archived: Finished) -> answers.Match:
    """A finished match or an uploaded record. A running match is 404."""
    deals, last = await jobs_of(request).in_thread(lambda: _outline(archived.record))
    browser = caller_of(request).browser
    return answers.Match(
        id=id,
        game=archived.record.game,
        rules=dict(archived.record.rules),
        seats=[answers.Player(**player._asdict()) for player in archived.players],
        seat=next(
            (seat for seat, one in enumerate(archived.players) if browser and one.browser == browser), None
        ),
        winners=last.winners,
        moves=len(archived.record.moves),
        deals=deals,
        at=archived.at,
        uploaded=archived.file is not None,
        daily=archived.day,
        sealed=archived.sealed,
        pack_size=last.pack.size,
        standings=scene.standings(last) if last.is_over else [],
        former=[
            answers.FormerPlayer(**one._asdict(), mine=browser is not None and one.browser == browser)
            for one in archived.former
        ],
        fallbacks=count_fallbacks(archived.substitutes.values()),
        notes=({"Date": archived.record.date} if archived.record.date else {}) | dict(archived.record.notes),
    )


@router.get("/frames")
async def frames(
    request: Request, archived: Finished, seat: int = 0, start: Annotated[int, Query(ge=0, le=10**9)] = 0
) -> answers.Frames:
    """Up to 100 positions, from the one after `start` moves on: a seat's view and events, and all hands."""
    check_seat(archived, seat)
    return await jobs_of(request).in_thread(lambda: _frames(archived, seat, start))


@router.get("/record", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def record(request: Request, id: str, archived: Unsealed, t: Reader) -> Response:
    """The record as a file. An upload comes back as it came."""
    headers = {"Content-Disposition": f'attachment; filename="{archived.record.game}-{id}.kibic"'}
    file = await jobs_of(request).in_thread(lambda: file_of(archived, t))
    return Response(file, media_type="text/plain", headers=headers)


@router.get("/shuffle")
async def shuffle(
    request: Request, archived: Unsealed, t: Reader, hash: Annotated[str | None, Query(max_length=200)] = None
) -> answers.Shuffle:
    """What `kibic verify` says of the record. `hash` is the one that you saw while the match ran."""
    verdict = await jobs_of(request).in_thread(lambda: verify(read_record(file_of(archived, t)), hash))
    return answers.Shuffle(
        seed=str(archived.record.seed),
        seed_hash=verdict.seed_hash,
        confirmed=verdict.confirmed,
        remarks=[answers.Remark(good=good, text=text) for good, text in verdict.in_words(t)],
        limits=limits_in_words(t),
    )


@router.post("/retry")
async def retry(request: Request, response: Response, archived: Unsealed, body: Retry) -> Admission:
    """Open a table at a position of this match, with you in `seat` and bots in the others."""
    check_seat(archived, body.seat)
    game = await jobs_of(request).in_thread(lambda: archived.record.game_after(body.ply))
    if game.is_over or body.ply > len(archived.record.moves):
        raise HttpRefusal("game_over", "The game is over.", 422)
    if game.to_move != body.seat and not card_texts(game.hands[body.seat]):
        raise HttpRefusal(
            "seat_out",
            "This player has no cards left here. Go back to an earlier move, or choose another player.",
            422,
        )
    position, options, now = (
        game.position(),
        Options(body.level, body.pace),
        registry_of(request).node.clock.now(),
    )
    try:
        return await host_table(
            request,
            response,
            body.name,
            lambda host: room_from_position(position, body.seat, options, host, now),
        )
    except ValueError as error:
        # An upload can begin at the very limits of a position, and play on past them.
        raise HttpRefusal("bad_position", "This position cannot be: {cause}", 422, cause=str(error)) from None


def file_of(archived: ArchivedMatch, t: Translator) -> bytes:
    """Return a match's record, or an upload as it came."""
    if archived.file is not None:
        return archived.file
    notes = {}
    if fallbacks := count_fallbacks(archived.substitutes.values()):
        notes["Note"] = t.gettext(
            "The server could not keep up, so a weaker level made {count} of the bots' moves.",
            count=fallbacks,
        )
    return readable_file(replace(archived.record, names=record_names(archived, t), notes=notes))


def _outline(record: Record) -> tuple[list[int], kibic.Game]:
    """Where the later deals begin, and the game at its end."""
    deals = []
    for ply, step in enumerate(record.steps()):
        if ply and step.events[-1].kind == "deal":
            deals.append(ply)
    return deals, step.game


def _frames(archived: ArchivedMatch, seat: int, start: int) -> answers.Frames:
    steps = islice(enumerate(archived.record.steps()), start, start + FRAMES_AT_ONCE)
    found = [
        answers.Frame(
            move=None if mover is None else game.played[-1].text,
            events=[event.seen_by(seat).to_dict() for event in events],
            mover=mover,
            substitute=archived.substitutes.get(ply - 1),
            view=scene.view_data(game.view(seat)),
            hands=[card_texts(hand) for hand in game.hands],
        )
        for ply, (game, mover, events, _) in steps
    ]
    return answers.Frames(start=start, frames=found)
