"""Results, partings and days of the deal of the day."""

from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from support.daily import played_by
from support.stacking import stacked

import kibic
from kibic.tables.daily.deal import SEAT, Deal, bot_seed
from kibic.tables.daily.parting import first_parting
from kibic.tables.daily.playing import GOOD_ENOUGH, judge, master_plays_on
from kibic.tables.daily.result import GAVE_UP, Result, result_of
from kibic.web.daily.days import day_at, end_of


@dataclass(frozen=True)
class Stacked(Deal):
    def start(self):
        hands = ["5H 6H 7H 8H 9C 9D 9S 9H KC QD", "3C 4D JS"]
        return kibic.from_position(stacked("fortuna", hands, "KH"), seed=1)


STACKED = Stacked("fortuna", 1)
TURN = ["draw", "meld run 5H 6H 7H 8H", "meld group 9C 9D 9H 9S", "discard KC"]


def test_results_rank_wins_by_turns_losses_by_cards_and_giving_up_last():
    best_first = [Result(True, turns=7), Result(True, turns=30), Result(cards=0), Result(cards=40), GAVE_UP]
    assert all(one.score > other.score for one, other in pairwise(best_first))
    assert Result(True, lead=5).score > Result(lead=-900).score > GAVE_UP.score


def test_a_fortuna_result_is_the_lead_over_the_better_bot():
    deal = Deal("fortuna", 1)
    moves = played_by("beginner", deal)
    own, *others = deal.after(moves).position()["totals"]
    assert result_of(deal, moves).lead == own - max(others)


@pytest.mark.parametrize(
    "melds",
    [
        ["meld group 9C 9D 9H 9S", "meld run 5H 6H 7H 8H"],
        ["meld group 9D 9H 9S", "meld run 6H 7H 8H", "add 0 9C", "add 1 5H low"],
    ],
)
def test_another_way_to_the_same_melds_is_no_parting(melds):
    assert first_parting(STACKED, ["draw", *melds, "discard KC"], TURN) is None


def test_a_parting_comes_after_the_draw_that_both_made():
    parting = first_parting(STACKED, ["draw", "discard QD"], TURN)
    assert (parting.turn, parting.ply, len(parting.view.hand)) == (1, 1, 11)
    assert [move.text for move in parting.own + parting.other] == ["discard QD", *TURN[1:]]


def test_a_parting_in_makao_is_the_first_move_that_differs():
    deals = (Deal("makao", seed) for seed in range(50))
    games = ((deal, played_by("random", deal), played_by("expert", deal)) for deal in deals)
    deal, own, other = next(game for game in games if game[1][:4] == game[2][:4] and game[1] != game[2])
    parting = first_parting(deal, own, other)
    assert own[: parting.ply] == other[: parting.ply]
    assert (parting.own[0].text, parting.other[0].text) == (own[parting.ply], other[parting.ply])
    assert parting.own[0] != parting.other[0]
    assert parting.view.hand == deal.after(own[: parting.ply]).hands[SEAT]


@pytest.mark.wide
def test_some_deals_are_good_enough_and_most_are_not():
    good = [judge(Deal("makao", seed)) >= GOOD_ENOUGH for seed in range(150)]
    assert 0 < sum(good) < 50


@pytest.mark.wide
def test_the_masters_game_in_steps_is_the_one_that_it_plays_straight_through():
    deal, moves, done = Deal("makao", 1), [], False
    while not done:
        moves, done = master_plays_on(deal, moves)
    assert moves == played_by("master", deal, bot_seed(deal.seed))


def test_a_day_ends_at_the_zones_midnight_also_when_the_clocks_change():
    zone = ZoneInfo("Europe/Budapest")
    begins, ends = (end_of(date(2027, 3, day), zone) for day in (27, 28))
    assert ends - begins == 23 * 3600
    assert (day_at(ends - 1, zone), day_at(ends, zone)) == (date(2027, 3, 28), date(2027, 3, 29))
