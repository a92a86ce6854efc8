import re

import httpx
import pytest
from playwright.sync_api import expect
from support.chromium import DESKTOP, assert_accessible
from support.positions import ALMOST_OVER
from support.server import Server
from support.sitting import READY, Tapper, sit
from support.stacking import stacked

OFFLINE = ["ERR_INTERNET_DISCONNECTED", "ERR_CONNECTION", "WebSocket"]


def give_name(page, name):
    page.fill("input[name=name]", name)
    page.keyboard.press("Enter")


@pytest.mark.wide
def test_three_people_meet_from_a_link_each_in_their_own_language(new_page, server):
    host, guest, late = new_page(viewport=DESKTOP), new_page(locale="hu"), new_page(locale="sr-Cyrl")
    made = host.request.post(f"{server.url}/api/tables", data={"game": "makao", "players": 3, "name": "Host"})
    host.goto(f"{server.url}/t/{made.json()['id']}")
    expect(host.locator(".warning")).to_contain_text("kibic --lan")
    expect(host.locator(".short-code")).to_have_text(re.compile(r"\d{4} \d{4}"))
    link = host.get_by_label("Link to this table").input_value()

    guest.goto(link)
    guest.wait_for_selector(".room-door")
    assert_accessible(guest)
    give_name(guest, "<b>Guest</b>")
    expect(host.locator(".roster li").nth(1)).to_contain_text("<b>Guest</b>")
    host.get_by_text("Change the rules and seats").click()
    host.click(".rule-form summary")
    host.get_by_label("An ace may be played on any suit.").check()
    expect(guest.locator(".rules-in-force")).to_contain_text(re.compile("ász", re.IGNORECASE))
    host.get_by_role("button", name="Add a bot").click()
    expect(guest.locator(".roster li").nth(2)).to_contain_text("Kakaó")
    assert_accessible(host)
    host.get_by_role("button", name="Start the game").click()
    expect(guest.locator(".prompt")).to_have_text("Host következik.")
    expect(host).to_have_title(re.compile("Your turn"))

    late.goto(link)
    expect(late.locator(".prompt")).to_contain_text("На потезу је Host")
    expect(late.locator(".hand-card")).to_have_count(0)
    late.click(".action-seat")
    give_name(late, "Latecomer")
    late.click(".seats .choice")
    host.get_by_role("button", name="Allow").click()
    expect(late.locator(".hand-card")).to_have_count(5)


@pytest.mark.wide
def test_three_people_play_through_a_reload_and_an_offline_spell_to_a_rematch(new_page, server):
    position = stacked("makao", ["7H 9H 4D", "8H TH 5D KC", "JH QD 6D KS"], "7S")
    table = server.stage(position=position, people={0: "First", 1: "Second", 2: "Third"})
    players = first, second, third = [sit(new_page(OFFLINE), table, seat) for seat in range(3)]

    def turn(player, move):
        player.page.wait_for_selector(READY)
        revision = player.ask()["revision"]
        player.make(move)
        player.after(revision)

    turn(first, "play 7H")
    second.page.reload()
    turn(second, "play 8H")
    third.page.wait_for_selector(READY)
    third.page.context.set_offline(True)
    third.select("JH")
    expect(third.page.locator(".reconnecting")).to_be_visible()
    assert first.ask()["revision"] == 2
    third.page.context.set_offline(False)
    assert first.after(2)["view"]["top"] == "JH"
    expect(third.page.locator(".reconnecting")).to_have_count(0)
    assert sorted(third.hand()) == ["6D", "KS", "QD"]
    turn(first, "play 9H makao")
    while not (now := first.ask())["is_over"]:
        players[now["to_move"]].make_a_move()

    for player in players:
        expect(player.page.locator(".standings .winner td").last).to_have_text("1")
    second.press(".result .primary")
    expect(second.page.locator(".rematch")).to_contain_text("Not ready yet: First and Third.")
    expect(third.page.locator(".rematch")).to_contain_text("Ready to play again: Second.")
    first.press(".result .primary")
    first.press("text=Deal now")
    expect(third.page.locator(".toast")).to_have_text("A new match has begun.")
    for player in players:
        expect(player.page.locator(".result")).to_have_count(0)
        expect(player.page.locator(".hand-card")).to_have_count(5)
    expect(second.page.locator(READY)).to_be_visible()


def test_a_host_who_does_not_answer_holds_up_another_match_for_a_minute_only(new_page, server):
    table = server.stage(position=ALMOST_OVER, people={0: "Host", 1: "Guest"})
    guest_page = new_page()
    guest_page.clock.install()
    players = host, guest = sit(new_page(), table), sit(guest_page, table, 1)
    while not (now := host.ask())["is_over"]:
        players[now["to_move"]].make_a_move()
    host.press(".result .dialog-head button")
    guest.press(".result .primary")
    expect(host.page.locator(".banner")).to_have_text("Ready to play again: Guest.")
    expect(guest_page.locator(".rematch")).to_contain_text("in a minute, you can deal anyway")
    expect(guest_page.get_by_text("Deal now")).to_have_count(0)
    guest_page.clock.fast_forward(61_000)
    guest.press("text=Deal now")
    expect(host.page.locator(".toast")).to_have_text("A new match has begun.")


@pytest.mark.wide
def test_a_move_made_while_the_server_is_down_counts_once_after_the_restart(new_page, tmp_path):
    with Server(tmp_path) as server:
        position = stacked("makao", ["7H 9H 4D", 5], "7S")
        player = sit(new_page(OFFLINE), server.stage(position=position, people={0: "Guest", 1: "Other"}))
        player.page.wait_for_selector(READY)
        server.kill()
        player.select("7H")
        expect(player.page.locator(".reconnecting")).to_be_visible()
        server.start()

        table = player.after(0)
        assert (table["revision"], table["view"]["top"]) == (1, "7H")


def test_chat_reactions_muting_and_a_hint_that_the_other_sees(new_page, server):
    position = stacked("makao", ["7H 9C 4D", 5], "7S")
    table = server.stage(position=position, people={0: "First", 1: "Second"}, hints=True)
    first, second = sit(new_page(), table), sit(new_page(viewport=DESKTOP, locale="hu"), table, 1)

    first.press(".tool-hint")
    expect(first.page.locator(".hand-card.hinted")).to_have_attribute("data-card", "7H")
    expect(second.page.locator(".bubble")).to_have_text("Tippet kért")
    first.press(".tool-chat")
    first.page.get_by_label("Message", exact=True).fill("<img src=x>")
    first.page.keyboard.press("Enter")
    expect(second.page.locator(".chat-lines")).to_have_text("First <img src=x>")
    assert_accessible(first.page)
    first.press("dialog >> text=Oops!")
    expect(second.page.locator(".bubble")).to_have_text("Hoppá!")
    first.press(".tool-chat")
    first.page.get_by_label("Mute the chat").check()
    second.press(".reactions button")

    expect(first.page.locator(".chat-lines p")).to_have_count(3)
    expect(first.page.locator(".chat-lines")).to_be_hidden()
    expect(first.page.locator(".bubble", has_text="Hello!")).to_have_count(0)


def test_a_seat_link_moves_the_seat_to_another_device(new_page, server):
    old, new = sit(new_page(), server.stage("makao")), Tapper(new_page())
    old.page.wait_for_selector(READY)
    hand = old.hand()
    old.press(".tool-menu")
    old.press("text=Move to another device")
    new.page.goto(old.page.get_by_label("Your private link").input_value())
    new.page.wait_for_selector(READY)

    assert new.hand() == hand
    assert "#" not in new.page.url
    expect(old.page.locator(".hand-card")).to_have_count(0)


def test_a_bot_covers_for_someone_who_is_away(page, server):
    position = stacked("makao", ["7H 9C 4D", "8H 4C 5C"], "7S", to_move=1)
    sit(page, server.stage(position=position, people={0: "Guest", 1: "Other"}, clock=60))
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"0:[3-5]\d"))
    page.get_by_role("button", name="Let a bot cover").click()

    page.wait_for_selector(READY)
    expect(page.locator(".tag-away")).to_have_text("Bot covers")


def test_the_host_copies_the_link_on_plain_http_removes_a_player_and_leaves(page, server):
    page.add_init_script("delete Navigator.prototype.clipboard")
    made = page.request.post(f"{server.url}/api/tables", data={"game": "fortuna", "players": 3}).json()
    address = f"{server.url}/api/tables/{made['id']}"
    for name in ("First", "Second"):
        httpx.post(f"{address}/join", json={"name": name}, trust_env=False).raise_for_status()
    page.goto(f"{server.url}/t/{made['id']}")
    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".toast")).to_have_text("The link is copied.")
    page.get_by_role("button", name="Remove from the table: First").click()
    page.get_by_role("button", name="Remove", exact=True).press("Enter")
    expect(page.locator(".next-step")).to_contain_text("Seats taken: 2 of 3")
    page.get_by_role("button", name="Leave the table").press("Enter")
    page.wait_for_url(f"{server.url}/")

    seats = page.request.get(address).json()["seats"]
    assert [(seat["name"], seat["is_host"]) for seat in seats if seat["member"]] == [("Second", True)]
