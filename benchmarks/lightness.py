"""How much a first visit transfers, and how soon a tap is answered on a slowed-down processor.

    python benchmarks/lightness.py

Needs the test dependencies and a Chromium.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests"))

from support.chromium import BROWSERS, PHONE, launch
from support.layouts import LAYOUTS
from support.server import Server
from support.sitting import READY, WAITS_FOR_ME, Tapper, sit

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
