"""Practising a review's mistakes. It is open to whoever may see the review, and keeps nothing."""

from typing import Annotated, NamedTuple

import orjson
from fastapi import APIRouter, Depends, Request

import kibic
from kibic.coach.practice import Judgement, judge
from kibic.coach.review import Mistake, Review
from kibic.coach.wording import explain_mistake
from kibic.locales import N_, Translator
from kibic.storage.archive.matches import ArchivedMatch
from kibic.storage.archive.reviews import review_state
from kibic.web.api.answers import Offers
from kibic.web.app_state import database_of
from kibic.web.archive.dependencies import Finished, check_seat
from kibic.web.archive.jobs import jobs_of
from kibic.web.errors import HttpRefusal
from kibic.web.language import Reader
from kibic.web.puzzles.attempt import Attempt
from kibic.web.puzzles.shapes import LineSelection, Sitter, Stage, Try, Verdict

router = APIRouter(prefix="/matches/{id}/reviews/{seat}/mistakes/{number}")

TITLES: dict[Judgement, str] = {
    "better": N_("That is the better move!"),
    "as_good": N_("That is just as good!"),
    "repeated": N_("That was played in the game"),
    "short": N_("There is a better way"),
}


class Practised(NamedTuple):
    """A mistake, and the match that it was made in."""

    archived: ArchivedMatch
    mistake: Mistake

    def game(self) -> kibic.Game:
        """Return the position with its hidden cards guessed, so that no draw shows a card of the match."""
        real = self.archived.record.game_after(self.mistake.decision.ply)
        return kibic.sample_game(real.view(real.to_move), 0)


async def mistakes_in_review(request: Request, id: str, seat: int, archived: Finished) -> list[Mistake]:
    """Return the mistakes in a finished review, the costliest first. Refuses with 404 if there are none."""
    check_seat(archived, seat)
    now = await database_of(request).read(lambda connection: review_state(connection, id, seat))
    mistakes = Review.from_dict(orjson.loads(now.result)).mistakes if now and now.result else ()
    if not mistakes:
        raise _no_mistake()
    return list(mistakes)


Mistakes = Annotated[list[Mistake], Depends(mistakes_in_review)]


async def _named_mistake(archived: Finished, mistakes: Mistakes, number: int) -> Practised:
    if not 1 <= number <= len(mistakes):
        raise _no_mistake()
    return Practised(archived, mistakes[number - 1])


Named = Annotated[Practised, Depends(_named_mistake)]


@router.post("")
async def try_mistake(request: Request, practised: Named, body: Try, t: Reader) -> Stage:
    """Make a review's decision again, with these moves. `number` counts its mistakes from 1."""
    return await jobs_of(request).in_thread(lambda: _stage(practised, body, t))


@router.post("/offers")
async def mistake_offers(request: Request, practised: Named, body: LineSelection, t: Reader) -> Offers:
    """What these cards can be laid as, after these moves."""
    return await jobs_of(request).in_thread(
        lambda: Attempt(practised.game(), body.moves, whole_turn=False).offers(body.cards, t)
    )


def _stage(practised: Practised, body: Try, t: Translator) -> Stage:
    archived, mistake = practised
    start, ply = practised.game(), mistake.decision.ply
    attempt = Attempt(start, body.moves, whole_turn=False)
    verdict = None
    if attempt.is_complete or body.give_up:
        judgement = judge(start, mistake, body.moves) if attempt.is_complete else None
        solved = judgement in ("better", "as_good")
        verdict = Verdict(
            solved=solved,
            title=t.gettext(TITLES[judgement]) if judgement else t.gettext("The answer"),
            text=t.gettext("The kibic rates it as highly as its own choice.")
            if judgement == "as_good"
            else explain_mistake(archived.record, mistake, t).why,
            answer=[] if solved else Attempt(start, mistake.found.better, whole_turn=False).steps,
        )
    holders = [
        next((one for one in archived.former if one.seat == seat and ply < one.until), last)
        for seat, last in enumerate(archived.players)
    ]
    return Stage(
        title=t.gettext("Find a better move"),
        task=t.gettext("This is the table before move {number}. What would you play now?", number=ply + 1),
        tally="",
        seats=[Sitter(kind=one.kind, name=one.name, chair=one.chair) for one in holders],
        verdict=verdict,
        **attempt.shown(verdict is not None),
    )


def _no_mistake() -> HttpRefusal:
    return HttpRefusal("no_mistake", "This game's review has no such mistake.", 404)
