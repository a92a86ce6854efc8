import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible
from support.people import Person, operator
from support.server import Server


def open_as(page, person):
    name, _, value = person.headers["Cookie"].partition("=")
    page.context.add_cookies([{"name": name, "value": value, "url": person.server.url + "/"}])
    page.goto(f"{person.server.url}/t/{person.table}")


@pytest.mark.wide
def test_agreeing_to_chat_then_reporting_blocking_and_unblocking(page, server):
    anna = Person(server, "Anna").hosts(listed=True, players=2)
    bela = Person(server, "Bela").joins(anna)
    anna.do("start")
    open_as(page, anna)
    page.click(".tool-chat")
    message = page.get_by_label("Message", exact=True)
    page.get_by_label("Allow typed messages").check()
    expect(page.locator(".free-chat")).to_contain_text("Not agreed yet: Bela")
    expect(message).to_be_hidden()
    bela.do("free-chat")
    expect(message).to_be_visible()

    bela.do("chat", text="<b>rude</b>")
    page.locator(".chat-lines").get_by_label("Block or report: Bela").click()
    expect(page.locator("blockquote")).to_have_text("<b>rude</b>")
    assert_accessible(page)
    page.get_by_role("button", name="Report this message").click()
    expect(page.locator(".done")).to_be_focused()
    assert 'Line     "<b>rude</b>"' in operator(server, "reports").output
    page.get_by_role("button", name="Block", exact=True).click()
    expect(page.locator(".chat-lines p")).to_be_hidden()
    expect(page.locator(".chat-lines")).to_be_focused()

    page.goto(f"{server.url}/me")
    page.get_by_role("button", name="Unblock").click()
    expect(page.locator(".blocks")).to_contain_text("You have not blocked anyone.")


@pytest.mark.wide
def test_someone_who_is_rude_and_leaves_can_still_be_reported_and_blocked(page, server):
    anna = Person(server, "Anna").hosts(listed=True, players=3)
    bela = Person(server, "Bela").joins(anna)
    anna.do("start")
    for person in (anna, bela):
        person.do("free-chat")
    bela.do("chat", text="rude, and gone")
    bela.do("leave")
    open_as(page, anna)
    page.click(".tool-chat")
    page.get_by_label("Block or report: Bela").click()
    page.get_by_role("button", name="Report this message").click()
    expect(page.locator(".done")).to_be_visible()
    assert 'Line     "rude, and gone"' in operator(server, "reports").output
    page.get_by_role("button", name="Block", exact=True).click()
    expect(page.get_by_text("Blocked: Bela")).to_be_visible()


@pytest.mark.wide
def test_blocking_during_the_wait_finds_another_table(page, tmp_path):
    with Server(tmp_path) as server:
        anna = Person(server, "Anna")
        page.goto(server.url)  # so that the wait is not spent on loading
        bela = Person(server, "Bela").seeks()
        open_as(page, anna.seeks())
        with bela.socket():
            page.get_by_label("Block or report: Bela").click()
            page.get_by_role("button", name="Block", exact=True).click()
            page.wait_for_url(lambda url: "/t/" in url and bela.table not in url)
        page.close()
