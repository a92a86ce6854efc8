"""How a player's try went, beside the others' and the master's."""

from collections.abc import Sequence
from datetime import date

from fastapi import APIRouter, Request, Response
from sqlalchemy import Connection

from kibic.core.cards import card_texts
from kibic.storage.archive.matches import find_match
from kibic.storage.daily import ranking
from kibic.storage.daily.deals import DaysDeal, find_deal
from kibic.storage.daily.tries import Try, day_before, find_try, streak
from kibic.storage.safety.bans import is_banned
from kibic.tables.daily.deal import Deal
from kibic.tables.daily.parting import first_parting
from kibic.tables.daily.result import Result, result_of
from kibic.tables.scene import presenter
from kibic.web import limits
from kibic.web.api import bodies
from kibic.web.app_state import database_of, settings_of
from kibic.web.callers import caller_of
from kibic.web.current_player import current_player
from kibic.web.daily import answers
from kibic.web.daily.deals import Deals
from kibic.web.game_names import NamedGame
from kibic.web.safety.admission import require_public_play

router = APIRouter()

BEST_SHOWN = 10


class DailyNaming(bodies.Body):
    shown: bool


@router.get("/daily/{game}")
async def daily(request: Request, game: NamedGame, deals: Deals, day: date | None = None) -> answers.Daily:
    """Your try at today's deal, or another day's. Other results are told only once you have your own."""
    limits.spend(request, limits.LISTINGS)
    today, todays = await deals.today(game)
    asked, player = (day or today).isoformat(), caller_of(request).browser or ""
    with_names = settings_of(request).public_play

    def read(connection: Connection) -> tuple[answers.Daily, DaysDeal | None]:
        found, own = find_deal(connection, asked, game), find_try(connection, player, asked, game)
        return answers.Daily(
            game=game,
            day=asked,
            today=today.isoformat(),
            by_points=Deal(game, 0).start().standings()[0].points is not None,
            ends=todays.ends if todays else deals.end_of(today),
            earlier=day_before(connection, player, asked),
            streak=streak(connection, player, today),
            shows_name=ranking.shows_name(connection, player) if with_names else None,
            table=own.table_id if own and own.result is None else None,
            outcome=_outcome(connection, found, own, player, with_names) if found and own else None,
        ), found

    answer, found = await database_of(request).read(read)
    if found and answer.outcome:
        deals.prepare(found)
    return answer


@router.post("/me/daily-name")
async def show_name(request: Request, response: Response, body: DailyNaming) -> answers.DailyName:
    """Let others see your name beside your results, or stop that. At first they do not."""
    limits.spend(request, limits.ARRANGEMENTS)
    if body.shown:
        require_public_play(request)
    player = await current_player(request, response)
    await database_of(request).write(lambda db: ranking.show_name(db, player.key, body.shown))
    return answers.DailyName(shown=body.shown)


def _outcome(
    connection: Connection, found: DaysDeal, own: Try, player: str, with_names: bool
) -> answers.DailyOutcome | None:
    if own.result is None:
        return None
    day, game = found.day, found.deal.game
    archived = find_match(connection, own.match_id, player)
    moves = [move.text for move in archived.record.moves] if archived else []
    best = [
        answers.DailyRow(
            place=place,
            result=result,
            player=answers.DailyPlayer(id=who.id, name=who.name, face=who.face)
            if who and with_names
            else None,
            mine=mine,
        )
        for place, result, who, mine in ranking.best_results(connection, day, game, player, BEST_SHOWN)
    ]
    is_ranked = own.score is not None and not is_banned(connection, player)
    return answers.DailyOutcome(
        result=own.result,
        match=own.match_id if archived else None,
        place=ranking.count_ranked(connection, day, game, own.score) + 1 if is_ranked else None,
        late=own.score is None,
        ranked=ranking.count_ranked(connection, day, game),
        best=best,
        master=None if found.master is None else _beside_master(found.deal, own.result, moves, found.master),
    )


def _beside_master(
    deal: Deal, own: Result, moves: Sequence[str], masters: Sequence[str]
) -> answers.DailyMaster:
    result, parting, shown = result_of(deal, masters), first_parting(deal, moves, masters), None
    if parting is not None:
        view, as_data = parting.view, presenter(deal.game).move_data
        shown = answers.DailyParting(
            turn=parting.turn,
            ply=parting.ply,
            hand=card_texts(view.hand.cards()),
            top=view.top.text if view.top else None,
            yours=[as_data(move) for move in parting.own],
            masters=[as_data(move) for move in parting.other],
        )
    return answers.DailyMaster(
        result=result,
        you_are="ahead" if own.score > result.score else "level" if own.score == result.score else "behind",
        parting=shown,
    )
