"""Asking for a review, and following it."""

import orjson
from fastapi import APIRouter, Request

from kibic.coach.review import Review, Reviewer
from kibic.coach.wording import explain_mistake, graphs_deals, percentages, summary_of
from kibic.locales import Translator
from kibic.records import Record
from kibic.storage.archive.reviews import review_state
from kibic.tables import scene
from kibic.web import limits
from kibic.web.app_state import database_of
from kibic.web.archive import answers
from kibic.web.archive.dependencies import Finished, check_seat
from kibic.web.archive.jobs import jobs_of
from kibic.web.errors import HttpRefusal
from kibic.web.language import Reader

router = APIRouter(prefix="/matches/{id}/reviews/{seat}")

REVIEWS = limits.per_browser("reviews", (40, 1 / 20), (300, 1 / 4))


@router.get("")
async def review(request: Request, id: str, seat: int, archived: Finished, t: Reader) -> answers.Review:
    """The review of one seat's play, or how far it has got."""
    check_seat(archived, seat)
    now = await database_of(request).read(lambda connection: review_state(connection, id, seat))
    if now is None:
        return answers.Review(status="none")
    if now.result is None:
        return answers.Review(status="running", progress=now.progress)
    found = Review.from_dict(orjson.loads(now.result))
    return await jobs_of(request).in_thread(lambda: _told(archived.record, found, t))


@router.post("")
async def ask_for_review(
    request: Request, id: str, seat: int, archived: Finished, t: Reader
) -> answers.Review:
    """The same, but a review that nobody has made or is making is begun."""
    known = await review(request, id, seat, archived, t)
    if known.status != "none":
        return known
    limits.spend(request, REVIEWS)
    try:
        await jobs_of(request).start_review(id, Reviewer(archived.record, seat))
    except HttpRefusal:
        limits.refund(request, REVIEWS)
        raise
    return answers.Review(status="running")


def _told(record: Record, found: Review, t: Translator) -> answers.Review:
    game = record.game_after(0)
    mistakes = [
        answers.Mistake(
            ply=mistake.decision.ply,
            played=list(mistake.decision.played),
            better=list(mistake.found.better),
            played_data=[scene.move_data(game, text) for text in mistake.decision.played],
            better_data=[scene.move_data(game, text) for text in mistake.found.better],
            cost=percentages(mistake)["cost"],
            **explain_mistake(record, mistake, t)._asdict(),
        )
        for mistake in found.mistakes
    ]
    graph = [(ply, list(chances)) for ply, chances in found.graph]
    return answers.Review(
        status="done",
        progress=1,
        graph=graph,
        measure="deal" if graphs_deals(record) else "winning",
        summary=summary_of(found, t),
        mistakes=mistakes,
    )
