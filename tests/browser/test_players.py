"""A player's own page, and their second device."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.themes import assert_accessible_light_and_dark

from browser.test_scorepad import expect_totals, write

pytestmark = pytest.mark.wide

MESSENGER = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/120.0 Mobile Safari/537.36 [FB_IAB/Orca-Android;]"


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def play(page, server):
    page.goto(server.url)
    page.get_by_role("button", name="Play now against 3 bots").first.click()
    page.wait_for_url("**/t/*")
    return page.url


def accept(page, link):
    page.goto(link)
    tap(page, "Yes, that is me")
    page.wait_for_url(lambda url: "/me/device" not in url)


def join(page, server, player):
    accept(page, player.request.post(f"{server.url}/api/me/link", data={}).json()["url"])


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def test_a_link_brings_seats_name_and_settings_to_a_device_and_dropping_takes_them_away(new_page, server):
    phone, laptop = new_page(), new_page()
    for page in (phone, laptop):
        play(page, server)
    phone.goto(f"{server.url}/me")
    phone.get_by_label("Your name").fill("<b>Anna")
    tap(phone, "Save")
    phone.get_by_role("button", name="Choose a face").click()
    assert_accessible_light_and_dark(phone)
    tap(phone, "Puli")
    expect(phone.locator(".portrait [data-face=puli]")).to_be_visible()
    assert_accessible_light_and_dark(phone)
    phone.locator("[data-open-settings]").click()
    with phone.expect_response("**/api/me/preferences"):
        phone.get_by_role("radio", name="Dark").check()
    phone.keyboard.press("Escape")
    tap(phone, "Add a device")

    laptop.goto(phone.get_by_label("Your private link").input_value())
    expect(laptop.get_by_role("heading", name="Are you <b>Anna?")).to_be_visible()
    assert_accessible_light_and_dark(laptop)
    tap(laptop, "Yes, that is me")
    expect(laptop.locator(".unfinished a")).to_have_count(2)
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    assert "Anna" in stored(laptop)

    expect(phone.locator(".devices li")).to_have_count(2)
    phone.get_by_role("button", name="Remove the device: ").click()
    tap(phone, "Remove the device")
    expect(phone.locator(".devices li")).to_have_count(1)
    laptop.reload()
    expect(laptop.locator("html")).to_have_attribute("data-theme", "light")
    assert "Anna" not in stored(laptop)
    assert laptop.request.get(f"{server.url}/api/me/tables").json()["tables"] == []


def test_a_chat_apps_browser_offers_a_way_out_that_ends_in_the_same_seat(new_page, server):
    app, own = new_page(user_agent=MESSENGER), new_page()
    table = play(app, server)
    app.get_by_role("button", name="Menu").click()
    tap(app, "Open in my browser")
    expect(app.get_by_role("heading", name="Open this in your other browser")).to_be_visible()
    accept(own, app.url)
    assert own.url == table
    assert own.request.get(table.replace("/t/", "/api/tables/")).json()["seat"] == 0

    for page, offers in ((app, 1), (own, 0)):
        page.goto(server.url)
        expect(page.locator(".way-out")).to_have_count(offers)
    app.locator(".way-out").get_by_role("button", name="Close").click()
    app.reload()
    expect(app.locator(".way-out")).to_have_count(0)


def test_a_recovery_code_finds_the_player_who_then_downloads_and_deletes_everything(new_page, server):
    lost, new = new_page(), new_page(expected_errors=["403"])
    table = play(lost, server)
    lost.goto(f"{server.url}/me")
    tap(lost, "Make a code")
    code = lost.locator(".recovery-code").inner_text()

    new.goto(f"{server.url}/me")
    new.get_by_role("link", name="I have a code").click()
    new.get_by_label("The digits that you wrote down").fill(code[1:])
    tap(new, "Continue")
    expect(new.get_by_role("alert").filter(has_text="does not work")).to_be_visible()
    new.get_by_label("The digits that you wrote down").fill(re.sub(r"\s", "", code))
    tap(new, "Continue")
    tap(new, "Yes, that is me")
    expect(new.locator(".unfinished a")).to_have_count(1)

    new.goto(f"{server.url}/me")
    with new.expect_download() as download:
        new.get_by_role("link", name="Download my data").click()
    data = json.loads(download.value.path().read_bytes())
    assert [row["table_id"] for row in data["unfinished_tables"]] == [table.rpartition("/")[2]]
    tap(new, "Delete everything")
    tap(new, "Delete everything")
    expect(new.get_by_role("heading", name="Everything is deleted.")).to_be_focused()
    assert stored(new) == "{}"
    assert new.request.get(table.replace("/t/", "/api/tables/")).status == 404


def test_two_devices_pads_are_both_kept_and_either_device_goes_on_with_either(new_page, server):
    phone, laptop = new_page(), new_page()
    for page, name, points in ((phone, "Anna", "10"), (laptop, "Panni", "20")):
        page.goto(f"{server.url}/scorepad")
        page.get_by_label("Players", exact=True).fill("2")
        page.get_by_label("Player 1").fill(name)
        tap(page, "Start scoring")
        with page.expect_response(lambda answer: '"points"' in (answer.request.post_data or "")):
            write(page, f"{name}, deal 1", points)
    join(laptop, server, phone)
    phone.reload()
    expect_totals(phone, "20", "0")
    phone.get_by_role("button", name=re.compile("^Anna.*1 deal")).click()
    expect_totals(phone, "10", "0")
    laptop.goto(f"{server.url}/scorepad")
    expect_totals(laptop, "10", "0")
    expect(laptop.locator(".spare-pads li")).to_contain_text(["Panni"])
