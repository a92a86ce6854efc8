"""Puzzles and a review's mistakes, played by tapping on the real board."""

import re

import pytest
from playwright.sync_api import expect
from support.practice import fortuna_mistakes, makao_mistake
from support.themes import assert_accessible_light_and_dark

from kibic.puzzles.puzzle import all_puzzles


def tap(page, *taps):
    """Tap cards (as in 7H) and buttons (by selector)."""
    for one in taps:
        page.wait_for_selector(".board[data-ready=true]")
        if len(one) == 2:
            page.locator(f".hand-card[data-card='{one}']").first.click(position={"x": 10, "y": 14})
        else:
            page.locator(one).click()


def expect_title(page, title):
    expect(page.locator(".task-title")).to_have_text(title)


def expect_cards(page, count):
    expect(page.locator(".hand-card")).to_have_count(count)


def shortest(kind):
    """A puzzle whose answer lays one meld without twos and discards, so that no question is asked."""
    return next(
        one
        for one in all_puzzles().values()
        if one.kind == kind and re.fullmatch(r"(draw,)?meld \w+( [^2]\w){3},discard ..", ",".join(one.answer))
    )


def test_a_puzzle_is_undone_reloaded_solved_and_followed_by_another(page, server):
    puzzle = shortest("pile")
    meld, held = puzzle.answer[1].split()[2:], len(puzzle.hand.split())
    page.goto(f"{server.url}/puzzles/{puzzle.id}")
    expect(page.locator(".buried .tile")).to_have_count(puzzle.pile_size - 1)
    tap(page, ".action-draw")
    expect_cards(page, held + 1)
    tap(page, ".tool-undo")
    expect_cards(page, held)
    tap(page, ".stock", *meld, ".action-meld")
    expect_cards(page, held - 2)
    page.reload()
    tap(page, puzzle.answer[2][-2:], ".action-discard")
    expect_title(page, "Solved!")
    expect(page.locator(".board-notice")).to_have_text("You have solved 1 puzzle at the first try.")
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".task-title")).to_have_text(re.compile("Lay the most points|Go out now"))
    assert puzzle.id not in page.url


@pytest.mark.wide
def test_giving_up_plays_the_answer_and_a_puzzle_can_be_skipped(page, server):
    puzzle = min(
        (one for one in all_puzzles().values() if one.kind == "out"), key=lambda one: len(one.answer)
    )
    page.goto(f"{server.url}/puzzles/{puzzle.id}")
    page.wait_for_selector(".board[data-ready=true]")
    assert_accessible_light_and_dark(page)
    tap(page, ".tool-eye")
    expect_title(page, "The answer")
    expect_cards(page, 0)
    assert_accessible_light_and_dark(page)
    page.get_by_role("button", name="Try again").click()
    expect_cards(page, len(puzzle.hand.split()))
    tap(page, ".tool-next")
    expect(page).not_to_have_url(re.compile(puzzle.id))
    page.goto(server.url)
    page.get_by_role("link", name="Puzzles").click()
    expect(page.get_by_role("img", name="Difficulty 1 of 5")).to_be_visible()


@pytest.mark.wide
def test_a_fortuna_reviews_mistakes_are_practised_in_turn(page, server):
    page.goto(f"{server.url}/replay/{fortuna_mistakes(server)}")
    page.get_by_role("link", name="Practise the mistakes").click()
    tap(page, "4H", "5H", "6H", ".action-meld")
    expect_cards(page, 4)
    tap(page, ".tool-refresh")
    expect_cards(page, 7)
    tap(page, "KC", ".action-discard")
    expect_title(page, "That was played in the game")
    expect_cards(page, 0)
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".task-mark")).to_have_text("2/2")
    tap(page, "KC", "KD", ".action-take")
    expect_title(page, "That is the better move!")
    page.get_by_role("button", name="To the review").click()
    expect(page.locator(".mistakes > li")).to_have_count(2)


@pytest.mark.wide
def test_a_makao_mistake_is_practised(page, server):
    page.goto(f"{server.url}/replay/{makao_mistake(server)}/practice/0")
    tap(page, "5H")
    expect_title(page, "That was played in the game")
    page.get_by_role("button", name="Try again").click()
    expect_cards(page, 3)
    tap(page, "2H")
    expect_title(page, "That is the better move!")
    assert_accessible_light_and_dark(page)
