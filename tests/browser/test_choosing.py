"""Choosing the rules: on the home page, at set-up and in the waiting room."""

import json

import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible

import kibic

MAKAO = kibic.GAMES["makao"]
SMALL_PHONE = {"width": 375, "height": 553}


def table_of(page, server):
    page.wait_for_url("**/t/*")
    return page.request.get(f"{server.url}/api/tables/{page.url.rsplit('/', 1)[1]}").json()


def test_the_home_page_remembers_a_preset_and_says_what_it_will_play(new_page, server):
    page, fetched = new_page(viewport=SMALL_PHONE), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(server.url)
    play = page.get_by_role("button", name="Play now").first
    expect(play).to_contain_text("Steady Classic")
    expect(page.get_by_role("radio").first).to_be_checked()
    # As the last release stored it.
    released = json.dumps({"players": 8, "rules": {"wild_aces": True, "play_on": False}})
    page.evaluate("saved => localStorage['kibic.set-up.makao'] = saved", released)
    page.reload()
    expect(page.get_by_role("radio", name="Our own rules")).to_be_checked()
    page.get_by_role("radio", name="Hungarian cards").check()
    page.reload()
    expect(play).to_contain_text("against 7 bots · Steady Hungarian cards, two packs")
    expect(play).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("so you get two")).to_be_visible()
    expect(page.get_by_role("radio", name="Our own rules")).not_to_be_checked()
    assert page.get_by_role("link", name="Learn").first.get_attribute("href").endswith("?preset=hungarian")
    assert not [address for address in fetched if "/tell.svg" in address]
    play.click()
    assert table_of(page, server)["rules"] == MAKAO.check_rules({"preset": "hungarian", "packs": 2})


@pytest.mark.wide
def test_a_family_makes_names_keeps_and_sends_its_rules(new_page, server):
    name = "<b>Mama</b> & co"
    page = new_page(viewport=SMALL_PHONE)
    page.goto(f"{server.url}/new/makao")
    page.get_by_role("radio", name="Mau-Mau").check()
    page.locator(".rule-form summary").click()
    page.get_by_role("button", name="King").click()
    dialog = page.get_by_role("dialog")
    dialog.get_by_label("The next player misses a turn.").check()
    dialog.get_by_role("radio", name="spades").check()
    dialog.get_by_label("The previous player draws").check()
    dialog.get_by_role("button", name="More").click()
    assert_accessible(page)
    dialog.get_by_role("button", name="Done").click()
    expect(page.locator(".chosen-powers")).to_contain_text("King of spades: The previous player draws 3")
    expect(page.locator(".rank-cards .power-draw")).to_have_text("+2")
    page.get_by_role("radio", name="Hungarian cards").last.check()
    expect(page.get_by_text("the lower cards' powers are gone")).to_be_in_viewport()
    page.get_by_label("A name for these rules").fill(name)
    page.get_by_role("button", name="Keep").click()
    expect(page.locator(".toast")).to_contain_text("Kept")
    page.get_by_role("button", name="Send as a link").click()
    link = page.get_by_label("Link to these rules").input_value()
    page.goto(server.url)
    page.get_by_role("radio", name=name).check()
    expect(page.get_by_role("button", name="Play now").first).to_contain_text(name)

    page.goto(link)
    expect(page.get_by_role("radio", name=name)).to_be_checked()
    page.evaluate("localStorage.clear()")
    page.goto(link)
    page.get_by_role("button", name="Deal the cards").click()
    table = table_of(page, server)
    powers = "7:draw2,8:skip,J:wild,Q:reverse,K:skip,KS:back3,A:again"
    assert table["rules"] == MAKAO.check_rules({"preset": "mau_mau", "pack": "hungarian", "powers": powers})
    assert table["rules_name"] == name


def test_trouble_at_set_up_is_in_sight_on_a_phone(new_page, server):
    page = new_page(viewport=SMALL_PHONE, expected_errors=["422"])
    page.goto(f"{server.url}/new/makao?friends&preset=poker")
    trouble = page.get_by_role("alert")
    expect(trouble).to_contain_text("could not be read")
    page.get_by_label("Your name").fill("x" * 31)
    page.get_by_role("button", name="Open a table").click()
    expect(trouble).to_contain_text("too long")
    expect(trouble).to_be_in_viewport(ratio=1)
    trouble.click(trial=True)


def test_a_waiting_room_gets_a_second_pack_as_it_grows_and_shows_its_own_pace(new_page, server):
    page = new_page(expected_errors=["409"])
    wish = {"game": "makao", "players": 6, "rules": {"preset": "hungarian"}, "pace": "slow"}
    table = page.request.post(f"{server.url}/api/tables", data=wish).json()["id"]
    page.goto(f"{server.url}/t/{table}")
    page.get_by_text("Change the rules and seats").click()
    seats = page.locator(".players-stepper")
    seats.get_by_role("button", name="More").click()
    expect(page.get_by_text("so you get two")).to_be_visible()
    grown = table_of(page, server)
    assert (grown["players"], grown["rules"].get("packs", 2)) == (7, 2)
    seats.get_by_label("Seats").fill("20")
    page.keyboard.press("Tab")
    expect(page.get_by_text("12 players at most")).to_be_visible()
    expect(seats.get_by_label("Seats")).to_have_value("12")

    for guest in "AB":
        joining = f"{server.url}/api/tables/{table}/join"
        assert page.request.post(joining, data={"name": guest}).ok
    seats.get_by_label("Seats").fill("2")
    page.keyboard.press("Tab")
    expect(page.locator(".toast")).to_contain_text("More people are seated")
    expect(seats.get_by_label("Seats")).to_have_value("12")

    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("radio", name="Slow")).to_be_checked()
    # This browser's own pace is already the normal one.
    with page.expect_response("**/settings"):
        page.get_by_role("radio", name="Normal").check()
    assert table_of(page, server)["options"]["pace"] == "normal"
