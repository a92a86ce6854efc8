"""The lessons, played by tapping on the real board."""

import pytest
from playwright.sync_api import expect
from support.themes import assert_accessible_light_and_dark


def step(page, title, *taps):
    """Wait for a step, then tap cards (as in 7H) and buttons (by selector)."""
    expect(page.locator(".tutor h2")).to_have_text(title, timeout=15_000)
    for tap in taps:
        page.wait_for_selector(".board[data-ready=true]")
        if len(tap) == 2:
            page.locator(f".hand-card[data-card='{tap}']").click(position={"x": 10, "y": 14})
        else:
            page.locator(tap).click()


@pytest.mark.wide
def test_makao(new_page, server):
    page = new_page(expected_errors=["422"])
    page.goto(f"{server.url}/learn/makao")
    step(page, "Match the suit", "9S")
    expect(page.locator(".board-notice")).to_contain_text("must match the top card")
    assert_accessible_light_and_dark(page)
    step(page, "Match the suit", "7H")
    step(page, "Or match the rank", "9S")
    step(page, "When nothing fits")
    page.reload()
    step(page, "When nothing fits", ".stock")
    step(page, "An ace asks for a suit", "AS")
    page.get_by_role("dialog").get_by_role("button", name="diamonds").click()
    step(page, "Answer a penalty", "2D")
    step(page, "Call “Makaó!”", "KD")
    expect(page.locator(".board-notice")).to_contain_text("You forgot to call", timeout=15_000)
    step(page, "Call “Makaó!”", ".action-call", "KD")
    step(page, "The last round", "8D")
    step(page, "You are ready to play")
    page.get_by_role("button", name="Play now").click()
    page.wait_for_url("**/t/*")


@pytest.mark.wide
def test_makao_with_hungarian_cards(page, server):
    page.goto(f"{server.url}/learn/makao?preset=hungarian")
    step(page, "Match the suit or the rank", "KH")
    expect(page.get_by_label("over of acorns").first).to_be_visible()
    step(page, "Several of a rank", "7S", "7D", ".action-play")
    step(page, "When nothing fits", ".stock")
    step(page, "An under asks for a suit", "JH")
    page.get_by_role("button", name="acorns", exact=True).click()
    step(page, "An over asks for a rank", ".action-call", "QC")
    page.get_by_role("button", name="ace", exact=True).click()
    step(page, "An ace stops", "AC")
    step(page, "You are ready to play")
    page.get_by_role("button", name="Play now").click()
    page.wait_for_url("**/t/*")
    assert page.request.get(page.url.replace("/t/", "/api/tables/")).json()["rules"]["pack"] == "hungarian"


@pytest.mark.wide
def test_mau_mau(page, server):
    page.goto(f"{server.url}/learn/makao?preset=mau_mau")
    step(page, "Match the suit or the rank", "9H")
    step(page, "Answer a penalty", "7D")
    step(page, "When nothing fits", ".stock")
    step(page, "A jack asks for a suit", "JS")
    page.get_by_role("button", name="clubs", exact=True).click()
    step(page, "An eight skips", "8C")
    step(page, "A queen turns play round", "QC")
    step(page, "An ace plays again", ".action-call", "AC")
    step(page, "The two of clubs", "2C")
    step(page, "You are ready to play")


@pytest.mark.wide
def test_fortuna(new_page, server):
    page = new_page(expected_errors=["422"])
    page.goto(f"{server.url}/learn/fortuna")
    step(page, "Start by drawing", ".stock")
    step(page, "Lay a run", "KS", ".action-discard")
    expect(page.locator(".board-notice")).to_contain_text("follow the marked cards")
    step(page, "Lay a run", "6H", "4H", "5H", ".action-meld")
    step(page, "Lay a group", "KS", "KH", "KD", ".action-meld")
    step(page, "Twos are wild", "2D", "8C", "TC", ".action-meld")
    step(page, "End your turn", "7S", ".action-discard")
    step(page, "Take the pile", "QH", "QD", ".pile")
    step(page, "Add to a meld", "JC", ".action-add")
    step(page, "Go out and score", "7S", ".action-discard")
    expect(page.get_by_role("dialog")).to_contain_text("155")
    page.get_by_role("dialog").locator(".action-continue").click()
    step(page, "You are ready to play")
    assert_accessible_light_and_dark(page)
