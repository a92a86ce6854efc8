"""How much a visit transfers, how soon it is playable on a slow network, and how soon a tap is answered.

    python benchmarks/lightness.py

Needs the test dependencies and the whole Chromium, or another named in KIBIC_CHROMIUM.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

import httpx
from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.chromium import BROWSERS, PHONE, launch
from support.layouts import LAYOUTS
from support.server import Server
from support.sitting import READY, WAITS_FOR_ME, Tapper, card, sit

GAMES = ("makao", "fortuna")
# Chromium reports the time from each input to the next frame on screen, in steps of 8 ms from 16 ms up.
SHORTEST_REPORTED_MS = 16
WATCH_TAPS = """
    window.answers = new Map();
    window.taps = 0;
    addEventListener("pointerup", () => taps++, true);
    new PerformanceObserver((list) => {
        for (const { interactionId: tap, duration } of list.getEntries()) {
            if (tap) answers.set(tap, Math.max(duration, answers.get(tap) ?? 0));
        }
    }).observe({ type: "event", durationThreshold: 16 });
"""
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
# Times the first frame that shows all of `selectors`, from the last tap or else from the navigation.
WATCH_FOR = """(selectors) => {
    let since = 0;
    addEventListener("pointerup", (event) => (since = event.timeStamp), true);
    const look = () => {
        if (!selectors.every((one) => document.querySelector(one))) return requestAnimationFrame(look);
        setTimeout(() => (window.shownAfter = performance.now() - since));
    };
    requestAnimationFrame(look);
}"""


def slow_down(page):
    """Throttles the page's network, and returns the list that gets the size of each download."""
    sizes = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    return sizes


def shown_after(page):
    return page.wait_for_function("() => window.shownAfter", polling=200).json_value()


def two_visits(browser, language, link, cookies, selectors):
    """Milliseconds, requests and bytes until the page shows `selectors`: with an empty cache, then again."""
    with browser.new_context(viewport=PHONE, locale=language) as context:
        context.add_cookies(cookies)
        context.add_init_script(f"({WATCH_FOR})({selectors!r})")
        for _ in range(2):
            with context.new_page() as page:
                sizes = slow_down(page)
                page.goto(link)
                time = shown_after(page)
                page.wait_for_load_state("networkidle")
                yield time, sum(size > 0 for size in sizes), sum(sizes)


def invitations(server):
    """What a link leads to: its name, the link, the visitor's cookies, and what shows once it is usable."""
    opened = httpx.post(f"{server.url}/api/tables", json={"game": "makao", "players": 4}, trust_env=False)
    yield "the waiting room", f"{server.url}/t/{opened.json()['id']}", [], [".name-form"]
    tables = {
        "makao under way": server.stage(position=LAYOUTS["makao-6"]),
        "fortuna under way": server.stage(position=LAYOUTS["fortuna-4"]),
        "fortuna, watching the deal": server.stage("fortuna", 4),
    }
    for name, table in tables.items():
        yield name, table.url, [table.cookies[0]], [READY, ".hand-card use", "#card-back"]


def meld_answer(browser, server):
    """Milliseconds from the tap on a meld's third card until Meld shows its points."""
    with browser.new_context(viewport=PHONE, locale="en") as context:
        page = context.new_page()
        slow_down(page)
        player = sit(page, server.stage(position=LAYOUTS["fortuna-4"]))
        player.select("3C", "4C")
        page.evaluate(WATCH_FOR, [f"{card('5C')}.selected", ".action-meld b"])
        player.select("5C")
        return shown_after(page)


def on_a_slow_network(browser, server, repeats):
    print("\n| At 1.6 Mbit/s and 150 ms | Median s | Longest | Requests | kB |\n|---|---|---|---|---|")
    for name, *invitation in invitations(server):
        for language in ("en", "sr-Cyrl"):
            runs = [list(two_visits(browser, language, *invitation)) for _ in range(repeats)]
            for which, visits in zip(("first", "second"), zip(*runs, strict=True), strict=True):
                times, requests, sizes = zip(*visits, strict=True)
                seconds = f"{statistics.median(times) / 1000:.2f} | {max(times) / 1000:.2f}"
                weight = f"{max(requests)} | {max(sizes) / 1000:.0f}"
                print(f"| {name}, {language}, {which} visit | {seconds} | {weight} |")
    times = [meld_answer(browser, server) / 1000 for _ in range(repeats)]
    print(f"| selecting a meld in fortuna | {statistics.median(times):.3f} | {max(times):.3f} | | |")


def first_visit(browser, server, game, language):
    """Bytes received, requests made and other hosts asked, from an empty cache to the first turn."""
    with browser.new_context(viewport=PHONE, locale=language) as context:
        page = context.new_page()
        sizes, hosts = [], set()
        network = context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        frames = []
        network.on(
            "Network.webSocketFrameReceived", lambda event: frames.append(event["response"]["payloadData"])
        )
        page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
        page.on("websocket", lambda socket: hosts.add(urlsplit(socket.url).netloc))
        page.goto(server.url, wait_until="networkidle")
        page.locator("[data-play]").nth(GAMES.index(game)).click()
        page.wait_for_selector(f"{READY}.{game}")
        page.wait_for_load_state("networkidle")
        return sum(sizes) + len("".join(frames).encode()), len(sizes), hosts - {urlsplit(server.url).netloc}


def tap_times(browser, slowdown, open_page, tap_away):
    with browser.new_context(viewport=PHONE, locale="en") as context:
        context.add_init_script(WATCH_TAPS)
        page = context.new_page()
        opened = open_page(page)
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
        tap_away(opened)
        page.wait_for_timeout(500)
        taps, reported = page.evaluate("[taps, [...answers.values()]]")
    return sorted(reported + [SHORTEST_REPORTED_MS] * (taps - len(reported)))


def bare_page(page):
    page.goto("data:text/html,<button onclick='this.textContent++'>0</button>")
    return Tapper(page)


def tap_the_button(player):
    for _ in range(15):
        player.press("button")


def play_moves(count):
    def play(player):
        made = 0
        while made < count:
            player.page.wait_for_selector(WAITS_FOR_ME)
            if player.page.is_visible("dialog"):
                return
            made += player.make_a_move() is not None

    return play


def select_cards(player):
    for place in range(1, 31, 2):
        player.press(f".hand-card:nth-child({place})")
        player.page.wait_for_timeout(300)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--slowdown", type=float, default=4, help="CPU throttling (default 4)")
    parser.add_argument("--moves", type=int, default=15, help="at most so many in each game (default 15)")
    parser.add_argument("--repeats", type=int, default=5, help="of each slow visit (default 5)")
    wishes = parser.parse_args()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as playwright:
        browser = launch(playwright, BROWSERS)  # Timed in what players use.
        print("| First visit | kB | Requests | Other hosts |\n|---|---|---|---|")
        for game in GAMES:
            for language in ("en", "sr-Cyrl"):
                size, requests, hosts = first_visit(browser, server, game, language)
                print(
                    f"| {game}, {language} | {size / 1000:.1f} | {requests} | {', '.join(hosts) or 'none'} |"
                )
        on_a_slow_network(browser, server, wishes.repeats)

        def seated(**table):
            return lambda page: sit(page, server.stage(pace="fast", **table))

        scenes = {
            "a page with one button": (bare_page, tap_the_button),
            "makao, 4 players": (seated(game="makao", players=4), play_moves(wishes.moves)),
            "fortuna, 4 players": (seated(game="fortuna", players=4), play_moves(wishes.moves)),
            "fortuna, a hand of 30": (seated(position=LAYOUTS["fortuna-hand-of-30"]), select_cards),
        }
        print(
            f"\n| Tap to frame, CPU {wishes.slowdown:g}× slower | Taps | Median ms | Longest | Within 100 |"
        )
        print("|---|---|---|---|---|")
        for name, (open_page, tap_away) in scenes.items():
            times = tap_times(browser, wishes.slowdown, open_page, tap_away)
            quick = sum(time <= 100 for time in times)
            print(f"| {name} | {len(times)} | {statistics.median(times):.0f} | {times[-1]:.0f} | {quick} |")


if __name__ == "__main__":
    main()
