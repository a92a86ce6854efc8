"""The service worker. Loopback is as good as HTTPS to a browser, but there a page does not register it."""

import pytest
from playwright.sync_api import expect
from support.server import Server

REGISTER = """async (address) => {
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await navigator.serviceWorker.register(address);
    await taken;
}"""
SPOIL_KEPT_PAGE = """async () => {
    const cache = await caches.open((await caches.keys())[0]);
    await cache.put("/cafe/scorepad", new Response("from an older release"));
}"""


@pytest.mark.wide
def test_the_rules_and_the_pad_open_offline_and_a_kept_page_never_beats_the_servers(new_page, tmp_path):
    page = new_page(expected_errors=["net::ERR", "WebSocket"])
    with Server(tmp_path, args=["--root-path", "/cafe"]) as server:
        page.goto(f"{server.url}/")
        page.evaluate(REGISTER, "/cafe/service-worker.js?first")
        page.evaluate(SPOIL_KEPT_PAGE)
        page.goto(f"{server.url}/scorepad")
        expect(page.locator("h1")).to_have_text("Score pad")
        page.evaluate(REGISTER, "/cafe/service-worker.js?second")
        page.goto(f"{server.url}/offline")
        assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == ["?second"]
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")

    page.goto(f"{server.url}/t/any")
    expect(page.locator("h1")).to_have_text("No connection just now")
    page.get_by_role("link", name="Rules · Makaó").click()
    expect(page.locator(".rules .card svg use").first).to_be_visible()
    page.goto(f"{server.url}/scorepad")
    expect(page.locator("#pad input").first).to_be_visible()
    expect(page.locator(".start-trouble:visible")).to_have_count(0)
