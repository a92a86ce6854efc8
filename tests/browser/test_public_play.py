"""Finding people from the home page."""

import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible
from support.clocked_server import ClockedServer
from support.players import Player, eventually
from support.seeking import Seeker


@pytest.fixture
def site(tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        yield server


def play_people(page, site):
    page.goto(site.url)
    button = page.get_by_role("button", name="Play people").first
    button.evaluate("button => { button.click(); button.click(); }")
    page.wait_for_url("**/t/*")
    return Player(site, page.url.rsplit("/", 1)[1])


def test_a_double_tap_takes_one_seat_and_the_wait_can_be_skipped(site, page):
    table = play_people(page, site)
    expect(page.get_by_role("timer")).to_contain_text("Bots fill the empty seats in")
    Seeker("<i>Anna</i>").seek(site)
    expect(page.locator(".roster").first).to_contain_text("<i>Anna</i>")
    page.get_by_role("button", name="Start now").click()
    expect(page.locator("body.playing")).to_be_attached()
    assert [seat["kind"] for seat in table.look()["seats"]] == ["person", "person", "bot", "bot"]


@pytest.mark.wide
def test_a_late_arrival_watches_and_is_dealt_into_the_next_match(site, page):
    anna = Seeker("Anna").seek(site)
    anna.do("start")
    assert play_people(page, site).table == anna.table
    expect(page.get_by_text("You get a bot's seat at the next deal.")).to_be_visible()
    assert_accessible(page)
    while not (table := anna.look())["is_over"]:
        if table["legal_moves"]:
            anna.post("moves", revision=table["revision"], move=max(table["legal_moves"], key=len))
        site.wait(2)
    expect(page.get_by_text("The next match begins in").last).to_be_visible()
    anna.do("ready")
    eventually(lambda: [seat["kind"] for seat in anna.look()["seats"]].count("person") == 2)
    expect(page.get_by_text("You get a bot's seat at the next deal.")).to_be_hidden()
    expect(page.get_by_role("button", name="Sort")).to_be_visible()


@pytest.mark.wide
def test_after_a_block_play_again_finds_another_table(site, page):
    anna = Seeker("Anna").seek(site)
    play_people(page, site)
    anna.do("start")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Players").click()
    page.get_by_label("Block or report: Anna").click()
    page.get_by_role("button", name="Block", exact=True).click()
    expect(page.get_by_text("Blocked: Anna")).to_be_visible()
    while not (table := anna.look())["is_over"]:
        if table["legal_moves"]:
            anna.post("moves", revision=table["revision"], move=max(table["legal_moves"], key=len))
        site.wait(10)
    page.reload()
    result = page.locator("dialog.result")
    expect(result).to_contain_text("so you play again at another table")
    result.get_by_role("button", name="Play again").click()
    page.wait_for_url(lambda url: "/t/" in url and anna.table not in url)
    assert [seat["kind"] for seat in anna.look()["seats"]].count("person") == 1


@pytest.mark.wide
def test_a_listed_table_appears_on_the_home_page_and_moves_no_button(site, new_page):
    host, guest = new_page(), new_page()
    guest.goto(site.url)
    play = guest.get_by_role("button", name="Play now against 3 bots").first
    place = play.bounding_box()
    host.goto(f"{site.url}/new/makao?friends")
    host.get_by_label("Your name").fill("<i>Anna</i>")
    host.get_by_label("Show the table on the home page").check()
    host.get_by_role("button", name="Open a table").click()

    pointer = guest.get_by_role("link", name="1 open table")
    expect(pointer).to_be_in_viewport()
    assert play.bounding_box() == place
    assert_accessible(guest)
    pointer.click()
    row = guest.get_by_role("link", name="<i>Anna</i> Makaó · Classic · 3 free seats")
    expect(row).to_be_in_viewport()
    row.click()
    guest.get_by_label("Your name").fill("Bela")
    guest.get_by_role("button", name="Sit down").click()
    expect(host.locator(".roster").first).to_contain_text("Bela")
