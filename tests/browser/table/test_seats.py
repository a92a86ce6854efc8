"""Two people's pages while seats and turns change hands."""

import re

import pytest
from playwright.sync_api import expect
from support.chromium import DESKTOP, assert_accessible
from support.clocked_server import ClockedServer
from support.players import Player
from support.sitting import READY, sit
from support.stacking import stacked

SMALL_PHONE = {"width": 375, "height": 553}


@pytest.fixture(scope="module")
def clocked(tmp_path_factory):
    with ClockedServer(f"sqlite:///{tmp_path_factory.mktemp('seats')}/kibic.db") as server:
        yield server


def press(page, name):
    # By key, since the page takes quick taps on one spot for a double tap.
    page.get_by_role("button", name=name, exact=True).press("Enter")


def arrive(page, url, name):
    page.goto(url)
    page.fill("input[name=name]", name)
    page.keyboard.press("Enter")


@pytest.mark.wide
def test_the_host_keeps_order_in_the_waiting_room(new_page, server):
    host, guest = new_page(viewport=SMALL_PHONE), new_page(viewport=DESKTOP)
    made = host.request.post(f"{server.url}/api/tables", data={"game": "makao", "players": 4, "name": "Anna"})
    url = f"{server.url}/t/{made.json()['id']}"
    host.goto(url)
    host.wait_for_selector(".roster li")
    arrive(guest, url, "anna")
    expect(guest.locator(".toast")).to_have_text("Someone here already has your name, so you are anna (2).")
    Player(server, made.json()["id"]).invite("Watcher", watch=True).do("chat", text="Hello")
    expect(host.locator(".chat-alert")).to_contain_text("Watcher (onlooker): Hello")
    press(guest, "Mute: Watcher")
    expect(guest.locator(".chat-lines p")).to_be_hidden()
    press(host, "Move up: anna (2)")
    expect(guest.locator(".roster li").first).to_contain_text(re.compile(r"anna \(2\).*Starts"))
    assert_accessible(host)

    press(host, "Remove from the table: anna (2)")
    press(host, "Remove")
    expect(guest.locator(".banner")).to_have_text("The host has removed you from this table.")
    expect(guest.locator(".room-door")).to_have_count(0)
    host.get_by_label("Lock the table").check()
    press(host, "Let back in")
    expect(guest.locator(".room-door")).to_have_text("The host has locked this table.")
    press(host, "Move to another device")
    expect(host.locator(".seat-qr")).to_be_visible()


def test_a_browser_that_forgot_its_seat_takes_no_second_one(new_page, clocked):
    page = new_page(viewport=SMALL_PHONE)
    made = page.request.post(
        f"{clocked.url}/api/tables", data={"game": "makao", "players": 3, "name": "Anna"}
    )
    page.context.clear_cookies()
    clocked.wait(35)
    arrive(page, f"{clocked.url}/t/{made.json()['id']}", "anna")
    press(page, "Yes, that is my seat")
    press(page, "Take the seat")
    expect(page.locator(".roster li").first).to_contain_text("AnnaYou · Host")
    expect(page.locator(".next-step")).to_contain_text("Seats taken: 1 of 3")


@pytest.mark.wide
def test_a_seat_is_given_after_a_question_and_its_owner_asks_for_it_back(new_page, clocked):
    table = clocked.stage("makao", 6, people={0: "Host", 1: "Owner"})
    host = sit(new_page(viewport=SMALL_PHONE), table).page
    late = Player(clocked, table.id).invite("Late")
    late.do("ask-seat", seat=1)
    press(host, "Allow")
    expect(host.locator("dialog")).to_contain_text("Late will see their cards")
    press(host, "Give the seat")
    expect(host.locator(".toast")).to_have_text("Late takes over this seat: Owner.")
    owner = sit(new_page(viewport=DESKTOP), table, 1).page
    expect(owner.locator(".banner")).to_contain_text("Late has it now.")
    press(owner, "Ask for it back")
    press(host, "Allow")
    expect(owner.locator(".hand-card")).to_have_count(5)

    host.click(".tool-menu")
    press(host, "Players")
    host.get_by_label("60 s").check()
    expect(owner.locator(".toast")).to_contain_text("A turn may take 60 seconds")
    expect(host.locator("dialog .dialog-clock")).to_contain_text("Your turn:")
    clocked.wait(61)
    expect(owner.locator(".move-log")).to_contain_text("A bot (Host ran out of time)")
    expect(host.locator(".banner")).to_contain_text("Your time ran out, so a bot played for you.")


def test_the_score_sheet_counts_down_and_the_clock_starts_when_it_closes(new_page, clocked):
    position = stacked("fortuna", ["KC", "9S"], "3S", has_drawn=True)
    table = clocked.stage(position=position, people={0: "First", 1: "Second"}, clock=30)
    second = sit(new_page(viewport=SMALL_PHONE), table, 1).page
    first = Player(clocked, table.id, table.tokens[0])
    first.move("discard KC")
    expect(second.locator(".score-sheet .dialog-clock")).to_have_text(
        re.compile(r"Your clock waits (2:00|1:\d\d)")
    )
    clocked.wait(100)
    with second.expect_response("**/score-sheet"):
        press(second, "Continue")
    second.wait_for_selector(READY)
    assert (first.look()["revision"], first.look()["seconds_left"]) == (1, 30)


@pytest.mark.wide
def test_an_idle_player_is_covered_and_comes_back(new_page, clocked):
    position = stacked("makao", ["7H 9C 4D", "8H 4C 5C"], "7S")
    table = clocked.stage(position=position, people={0: "Idle", 1: "Other"})
    idle = sit(new_page(viewport=SMALL_PHONE), table).page
    clocked.wait(121)
    other = sit(new_page(viewport=SMALL_PHONE), table, 1).page
    press(other, "Let a bot cover")
    expect(idle.locator(".move-log")).to_contain_text("A bot (covering for you)")
    press(idle, "I am back")
    expect(other.locator(".tag-away")).to_have_count(0)
