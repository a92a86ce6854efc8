"""Old browsers, failed starts, networks with no sockets, and phones' habits."""

import pytest
from playwright.sync_api import expect
from support.sitting import READY, sit

SOCKETS_LEAD_NOWHERE = """
    window.WebSocket = class extends WebSocket {
        constructor(address) { super(address.replace("/socket", "/no-socket")); }
    }"""


def test_a_browser_that_is_too_old_is_told_so_in_its_language(new_page, server):
    page = new_page(locale="hu")
    page.add_init_script("delete window.HTMLDialogElement")
    page.route("**/assets/**/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(server.stage("makao").url)
    expect(page.get_by_role("alert")).to_contain_text("túl régi")


def test_a_failed_start_is_told_and_can_be_tried_again(new_page, server):
    page = new_page(expected_errors=["ERR_FAILED"])
    page.route("**/js/table/main.js", lambda route: route.abort(), times=1)
    page.goto(server.stage("makao").url)
    expect(page.locator("#start-failed")).to_contain_text("could not start")
    page.get_by_role("link", name="Try again").click()
    page.wait_for_selector(".board .seat")
    expect(page.locator(".start-trouble:visible")).to_have_count(0)


@pytest.mark.parametrize("missing", ["ResizeObserver", "Element.prototype.replaceChildren"])
def test_an_error_at_the_start_is_told(browser, server, missing):
    with browser.new_context() as context:
        context.add_init_script(f"delete globalThis.{missing}")
        page = context.new_page()
        page.goto(server.stage("makao").url)
        expect(page.locator("#start-failed")).to_be_visible()


def test_the_socket_opens_before_the_scripts_arrive_and_is_the_only_one(page, server):
    held, sockets = [], []
    page.route("**/js/table/main.js", lambda route: held.append(route))
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto(server.stage("makao").url, wait_until="commit")
    page.wait_for_function("() => window.kibicEarlySocket?.heard.length")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    page.wait_for_selector(".board .seat")
    assert len(sockets) == 1


def test_play_goes_on_where_no_socket_connects(new_page, server):
    page = new_page(expected_errors=["WebSocket"])
    page.add_init_script(SOCKETS_LEAD_NOWHERE)
    player = sit(page, server.stage("makao", pace="fast"))
    for _ in range(2):
        page.wait_for_selector(READY)
        player.make_a_move()
    page.wait_for_selector(READY)
    assert player.ask()["revision"] >= 3
    expect(page.locator(".reconnecting")).to_have_count(0)


def test_the_other_serbian_script_is_one_tap_away(new_page, server):
    page = new_page(locale="sr-RS")
    page.goto(server.url)
    for script, language in (("Latinica", "sr-Latn"), ("Ћирилица", "sr-Cyrl")):
        page.get_by_role("button", name=script).click()
        expect(page.locator("html")).to_have_attribute("lang", language)
        page.wait_for_load_state()


def test_a_download_never_takes_a_home_screen_app_off_its_page(page, server):
    page.add_init_script("navigator.standalone = true")
    page.goto(f"{server.url}/offline")
    page.evaluate(
        """document.querySelector("h1").innerHTML = '<a href="/static/css/page.css" download>Save</a>'"""
    )
    page.click("a[download]")
    assert "@import" in page.input_value("dialog textarea")
    page.keyboard.press("Escape")
    page.evaluate("""() => {
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = await files[0].text() };
    }""")
    with page.expect_response("**/static/css/page.css"):
        page.click("a[download]")
    assert "@import" in page.wait_for_function("() => window.shared").json_value()
    assert page.url == f"{server.url}/offline"
