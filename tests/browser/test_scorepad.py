from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.themes import assert_accessible_light_and_dark

# What the first release stores. Every later one must open it.
PAD_VERSION_1 = (Path(__file__).parents[1] / "storage/formats/scorepad-1.json").read_text(encoding="utf-8")


def tap(page, cards, then):
    for card in cards.split():
        page.locator(f".pad-entry input[value={card[1]}]").check()
        page.locator(f".pad-keys [data-card='{card}']").click()
    page.get_by_role("button", name=then).click()


def write(page, place, points):
    page.get_by_role("button", name=place).click()
    page.get_by_label("Type a number").check()
    page.get_by_label("Points in this deal").fill(points)
    page.keyboard.press("Enter")


def expect_totals(page, *totals):
    expect(page.locator("tfoot td")).to_have_text(list(totals))


@pytest.mark.wide
def test_a_match_is_scored_corrected_and_survives_a_reload(new_page, server):
    page = new_page(expected_errors=["422"])
    page.goto(f"{server.url}/scorepad")
    page.get_by_label("Players", exact=True).fill("2")
    page.get_by_label("Player 1").fill("<b>Guest")
    page.get_by_role("button", name="Start scoring").click()

    page.get_by_role("button", name="<b>Guest, deal 1").click()
    tap(page, "2D QS QH", "This is a meld")
    tap(page, "8H 2C 7H", "This is a meld")
    assert_accessible_light_and_dark(page)
    page.get_by_role("button", name="Run +20").click()
    tap(page, "AS 4D", "This is a meld")
    expect(page.get_by_role("alert")).to_have_text("These cards make no run or group.")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("First say whether")
    page.mouse.click(2, 2)
    page.get_by_role("button", name="Left in hand").click()
    expect(page.locator(".pad-sum")).to_contain_text("+75")
    assert_accessible_light_and_dark(page)
    page.get_by_role("button", name="Save").click()
    expect_totals(page, "75", "0")

    page.get_by_role("button", name="Player 2, deal 1").click()
    tap(page, "QS QS", "Left in hand")
    expect(page.get_by_role("alert")).to_contain_text("only two of this card: queen of spades")
    page.keyboard.press("Escape")
    write(page, "Player 2, deal 1", "ten")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.get_by_label("Points in this deal").fill("40")
    page.get_by_label("− Minus").check()
    assert_accessible_light_and_dark(page)
    page.get_by_role("button", name="Save").click()
    write(page, "Guest, deal 2", "426")
    write(page, "Player 2, deal 2", " -5")
    expect(page.locator(".pad-winner")).to_have_text("<b>Guest wins the match!")

    page.reload()
    expect_totals(page, "501", "−45")
    page.get_by_role("button", name="Guest, deal 1").click()
    page.get_by_role("button", name="Correct these cards").last.click()
    tap(page, "3S", "Left in hand")
    page.get_by_role("button", name="Save").click()
    expect_totals(page, "496", "−45")
    expect(page.locator(".pad-winner")).to_have_count(0)
    expect(page.get_by_role("button", name="Guest, deal 1")).to_be_focused()


def test_a_stored_pad_opens_and_is_erased_only_on_purpose(new_page, server):
    page = new_page(expected_errors=["ERR_INTERNET_DISCONNECTED"])
    page.goto(f"{server.url}/scorepad")
    page.evaluate("pad => localStorage.setItem('kibic.scorepad', pad)", PAD_VERSION_1)
    page.reload()
    expect_totals(page, "−30", "480")
    assert_accessible_light_and_dark(page)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    page.bring_to_front()

    page.context.set_offline(True)
    write(page, "Player 2, deal 2", "21")
    expect_totals(page, "−30", "501")
    page.context.set_offline(False)
    expect_totals(other_tab, "−30", "501")
    other_tab.close()

    page.get_by_role("button", name="Guest, deal 2").click()
    page.get_by_role("button", name="Erase").click()
    page.get_by_role("button", name="Players and rules").click()
    page.get_by_role("textbox", name="Player 2").fill("Visitor")
    assert_accessible_light_and_dark(page)
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="New match").click()
    assert_accessible_light_and_dark(page)
    page.get_by_role("button", name="Cancel").click()
    expect_totals(page, "−35", "501")
    page.get_by_role("button", name="New match").click()
    page.get_by_role("button", name="Erase").click()
    page.get_by_role("button", name="Start scoring").click()
    expect_totals(page, "0", "0")
    expect(page.locator("thead span")).to_have_text(["Guest", "Visitor"])


@pytest.mark.wide
def test_others_follow_a_pad_and_it_outlives_the_browsers_storage(new_page, server):
    page, follower = new_page(), new_page()
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(f"{server.url}/scorepad")
    page.get_by_label("Player 1").fill("Aleksandra")
    page.get_by_role("button", name="Start scoring").click()
    heights = page.locator("thead span").evaluate_all("all => all.map(name => name.offsetHeight)")
    assert heights[0] < 25, "a name of ten letters stays on one level line"
    page.get_by_role("button", name="Let others follow").click()
    link = page.get_by_label("Link to this pad").input_value()
    page.keyboard.press("Escape")
    follower.clock.install()
    follower.goto(link)
    expect_totals(follower, "0", "0", "0", "0")
    with page.expect_response("**/api/me/scorepad"):
        write(page, "Aleksandra, deal 1", "35")
    follower.clock.fast_forward(5000)
    expect_totals(follower, "35", "0", "0", "0")
    expect(follower.locator("#pad button")).to_have_count(0)

    page.evaluate("localStorage.clear()")
    page.reload()
    expect_totals(page, "35", "0", "0", "0")


def test_the_pads_buttons_are_of_one_width(page, server):
    page.goto(f"{server.url}/scorepad")
    page.get_by_role("button", name="Start scoring").click()
    buttons = page.locator(".pad-tools .button")
    expect(buttons).to_have_count(3)
    assert len({button.bounding_box()["width"] for button in buttons.all()}) == 1
