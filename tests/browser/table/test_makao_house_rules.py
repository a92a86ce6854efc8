import re

import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible
from support.finished import keep
from support.sitting import READY, Typist, card, sit
from support.stacking import played, stacked

HUNGARIAN = {"preset": "hungarian"}
MAU_MAU = {"preset": "mau_mau"}


@pytest.fixture
def play(page, server):
    """Sits the visitor at seat 0 among people who never come, so nothing moves unasked."""

    def sit_down(hands, pile, rules, by=None, **fields):
        position = stacked("makao", hands, pile, rules=rules, **fields)
        people = {seat: f"Guest {seat}" for seat in range(len(hands))}
        player = sit(page, server.stage(position=position, people=people), by=by)
        page.wait_for_selector(READY)
        return player

    return sit_down


@pytest.mark.parametrize("by", [None, pytest.param(Typist, marks=pytest.mark.wide)])
def test_several_go_together_with_the_request_and_an_early_call(page, play, by):
    player = play(["QH QS QC 8D", 5], "9H", HUNGARIAN, by)
    player.press(".action-call")
    player.select("QH", "QC", "QS")
    player.press(".action-play")
    expect(page.locator(".rank-picker .choice")).to_have_count(8)
    assert player.ask()["revision"] == 0
    player.press('[data-asks="8"]')

    view = player.after(2)["view"]
    assert (view["hand"], view["top"], view["rank"]) == (["8D"], "QS", "8")
    expect(page.locator(".demand.asked")).to_contain_text("eight")
    expect(page.locator(".move-log li > span")).to_have_count(1)
    expect(page.locator(".move-log .chip")).to_have_count(3)


def test_the_felt_shows_no_call_that_was_not_made_and_no_penalty_that_is_spent(page, play):
    play(["9H 8D 5C", 1], "7H", MAU_MAU)
    page.wait_for_selector(".hand .power-mark")

    assert page.locator(".tag-call, .pile .power-mark").count() == 0


@pytest.mark.parametrize(("hand", "gold"), [("9H 8D 5C", 0), ("9S 8D 5C", 1)])
def test_drawing_is_urged_only_when_no_card_fits(page, play, hand, gold):
    play([hand, 5], "4H", MAU_MAU)

    expect(page.locator(".action-draw")).to_have_attribute("aria-disabled", "false")
    expect(page.locator(".action-draw.primary")).to_have_count(gold)


def test_the_rules_are_named_and_explained_and_the_marks_can_be_turned_off(page, play):
    player = play(["7H 9S 2C 2D", 5], "9H", MAU_MAU)
    expect(page.locator(".rule-set")).to_have_text("Mau-Mau")
    expect(page.locator(f"{card('7H')} .power-mark")).to_have_text("+2")
    expect(page.locator(".hand .power-mark")).to_have_count(2)
    player.press(".rule-set")
    expect(page.locator(".power-list li")).to_have_count(6)
    assert_accessible(page)
    page.get_by_label("Mark the cards").uncheck()

    expect(page.locator(".hand .power-mark")).to_have_count(0)


def test_effects_are_seen_and_logged(page, play):
    player = play(["AC QC 9S 4D 5D", 5, 5], "9C", MAU_MAU)
    expect(page.locator(".direction")).to_have_attribute("aria-label", "Play goes counter-clockwise")
    player.select("AC")
    expect(page.locator(".flash")).to_have_text("Again!")
    page.wait_for_selector(READY)
    player.select("QC")

    expect(page.locator(".direction")).to_have_attribute("aria-label", "Play goes clockwise")
    expect(page.locator(".move-log")).to_contain_text(re.compile("another turn.*turn the direction"))


def test_a_deal_for_points_ends_in_a_sheet_and_the_totals_stay_in_sight(page, play):
    player = play(["JH", "7S 9C"], "9H", MAU_MAU | {"deals": 3})
    player.make("play JH S")
    expect(page.locator(".sheet-standings tbody b")).to_have_text(["−80", "38"])
    expect(page.locator(".deal-note")).to_contain_text("counts double")
    expect(page.locator(".hand-left > :last-child")).to_have_text(["−40 × 2 = −80", "19 × 2 = +38"])
    assert page.locator(".hand-card").count() == 0
    player.press(".action-continue")

    expect(page.locator(".course")).to_have_text("Deal 2/3")
    expect(page.locator(".seat.own .tag-total")).to_have_text("−80 pts")


def test_a_replay_shows_the_pack_the_marks_and_the_effects(page, server):
    game = played(
        stacked("makao", ["AH 9H", "8H"], "TH", rules=HUNGARIAN), "play AH makao", "pass", "play 9H"
    )
    page.route("**/reviews/*", lambda route: route.fulfill(json={"status": "running", "progress": 0.4}))
    page.goto(f"{server.url}/replay/{keep(server, game, ['steady', 'steady'])}#move=0&seat=0")
    expect(page.locator(".rule-set")).to_have_text("Hungarian cards")
    expect(page.locator(f"{card('AH')} .power-stop")).to_be_visible()
    page.keyboard.press("ArrowRight")

    expect(page.locator(".flash")).to_have_text("Stop!")
    expect(page.locator(".pile .card")).to_have_attribute("aria-label", "ace of hearts")
