"""A slow game in two browsers. The browser's own push client is replaced, so it reaches no real service."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible
from support.clocked_server import ClockedServer
from support.players import Player, eventually
from support.push_service import PushService
from support.slow_tables import DAY, Person, finish_turn, tick_until

FAKE_PUSH_CLIENT = """(subscription) => {
    const unsubscribe = async () => delete localStorage.subscribed;
    const made = { ...subscription, toJSON: () => subscription, unsubscribe };
    Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
    Notification.requestPermission = async () => (localStorage.permission = "granted");
    PushManager.prototype.getSubscription = async () => (localStorage.subscribed ? made : null);
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
        localStorage.subscribed = applicationServerKey.length;
        return made;
    };
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
# What the service worker would show and open for this message and a tap on it.
PUSH_AND_TAP = """async (message) => {
    const fire = (type, fields) => new Promise((waitUntil) =>
        dispatchEvent(Object.assign(new Event(type), { waitUntil, ...fields })));
    let shown, opened;
    registration.showNotification = async (title, options) => (shown = { title, ...options });
    clients.openWindow = async (address) => (opened = address);
    await fire("push", { data: { json: () => message } });
    await fire("notificationclick", { notification: { ...shown, close() {} } });
    return [shown.title, shown.body, opened];
}"""


@pytest.mark.wide
def test_a_slow_game_from_its_set_up_to_an_alert(new_page, tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server, PushService(server.now) as service:
        server.app.state.alerts.transport = service.transport()
        guest = Person(server, "Béla")
        inbox = service.inbox(guest.get("/api/me/alerts")["key"])
        page = new_page()
        page.context.add_init_script(f"({FAKE_PUSH_CLIENT})({json.dumps(inbox.subscription())})")
        page.goto(f"{server.url}/new/fortuna?friends")
        page.get_by_label("Your name").fill("Anna")
        page.get_by_label("Players, with you").first.fill("2")
        page.get_by_text("Slow game, clock and hints").click()
        page.get_by_label("1 day").check()
        page.get_by_label("Play just one deal").check()
        page.get_by_role("button", name="Open a table").click()
        expect(page.get_by_text("Time for a turn: 1 day")).to_be_visible()
        table = page.url.rpartition("/")[2]
        bela = guest.join(table)
        assert (bela.look()["rules"]["deals"], bela.look()["options"]["clock"]) == (1, DAY)

        page.get_by_role("button", name="Yes, alert me").click()
        expect(page.get_by_text("Alerts are on")).to_be_visible()
        assert page.evaluate("localStorage.subscribed") == "65"
        page.get_by_role("button", name="Start the game").click()
        expect(page.locator(".clock")).to_contain_text(re.compile("1 day|23 hours"))
        cookie = "; ".join(f"{one['name']}={one['value']}" for one in page.context.cookies())
        finish_turn(Player(server, table, headers=guest.headers | {"Cookie": cookie}))

        page.evaluate(SET_HIDDEN, True)
        eventually(lambda: not bela.look()["seats"][0]["online"])
        finish_turn(bela)
        tick_until(server, lambda: inbox.messages)
        page.evaluate(SET_HIDDEN, False)
        expect(page.locator("dialog.missed")).to_contain_text("Béla discards")
        assert_accessible(page)
        page.get_by_role("button", name="Continue").click()
        expect(page.get_by_text("Let a bot cover")).to_have_count(0)

        page.goto(f"{server.url}/")
        expect(page.locator(".unfinished a")).to_contain_text("BélaYour turn · 23 hours left")
        (worker,) = page.context.service_workers
        shown = worker.evaluate(PUSH_AND_TAP, inbox.messages[0])
        assert shown == ["Your turn", "Fortuna Remi · Béla", f"{server.url}/t/{table}"]

        page.goto(f"{server.url}/me")
        page.get_by_label("Alerts on this device").uncheck()
        page.wait_for_function("() => !localStorage.subscribed")
        assert page.request.get(f"{server.url}/api/me/alerts").json()["endpoint"] is None


@pytest.mark.wide
def test_an_iphones_browser_is_told_why_it_gets_no_alerts(new_page, server):
    page = new_page(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_1 like Mac OS X) Safari/604.1")
    page.context.add_init_script("delete window.PushManager")
    page.goto(f"{server.url}/t/{Person(server).open(clock=DAY).table}")
    page.get_by_label("Your name").fill("Béla")
    page.get_by_label("Your name").press("Enter")
    page.get_by_role("button", name="Why not?").click()
    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="OK").click()
    expect(page.locator(".alert-offer")).to_have_count(0)


@pytest.mark.wide
def test_a_new_device_is_told_how_to_get_its_seat_and_then_what_it_missed(new_page, server):
    anna = Person(server)
    first = anna.open(clock=DAY)
    second = Person(server, "Béla").join(first.table)
    first.do("start")
    for player in (first, second):
        finish_turn(player)
    page = new_page()
    page.goto(f"{server.url}/t/{first.table}")
    page.get_by_role("button", name="Ask for a seat").click()
    expect(page.get_by_role("dialog")).to_contain_text("Add a device")
    assert_accessible(page)
    page.get_by_role("link", name="I have a code").click()
    code = anna.request("POST", "/api/me/recovery-code", {}).json()["code"]
    page.get_by_label("The digits that you wrote down").fill(code)
    for name in ("Continue", "Yes, that is me"):
        page.get_by_role("button", name=name).click()
    page.locator(".unfinished a").click()
    expect(page.locator("dialog.missed")).to_contain_text("Béla discards")
