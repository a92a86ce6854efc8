import json

from playwright.sync_api import expect
from support.themes import assert_accessible_light_and_dark

# What the first release stores. Every later one must open it.
PAD_VERSION_1 = {
    "version": 1,
    "names": ["Guest", ""],
    "rules": {"target": 501, "repeat_suits": False},
    "deals": [[{"melds": ["run 5H 2C 7H"], "hand": ["QS"]}, {"points": 480}], [{"points": 5}, None]],
}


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
    page.evaluate("pad => localStorage.setItem('kibic.scorepad', pad)", json.dumps(PAD_VERSION_1))
    page.reload()
    expect_totals(page, "−30", "480")
    assert_accessible_light_and_dark(page)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)
    page.bring_to_front()

    page.context.set_offline(True)
    write(page, "Player 2, deal 2", "21")
    expect(page.get_by_role("alert")).to_contain_text("No connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Save").click()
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
