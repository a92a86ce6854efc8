"""Chromium for tests, screenshots and benchmarks, and the accessibility check."""

import os
import shutil
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine without the windows, which opens a visitor's page much faster.
HEADLESS_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 900}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
RUN_AXE = """async (runOnly) => {
    // Contrast is misjudged half-way through a fade.
    await Promise.allSettled(document.getAnimations()
        .filter((one) => one.effect.getComputedTiming().endTime < 3000).map((one) => one.finished));
    const options = { runOnly, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run(options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""
# Only a word too long for any column may be broken across lines.
BROKEN_WORDS = r"""() => {
    const broken = [], range = new Range();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (!text.parentElement.checkVisibility() || text.parentElement.closest("code, pre")) continue;
        for (const { 0: word, index } of text.data.matchAll(/(?<!\w|\p{L})\p{L}{2,14}(?!\w|\p{L})/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
            if (lines.size > 1) broken.push(word);
        }
    }
    return broken;
}"""


def find_chromium(playwright, names=HEADLESS_SHELLS + BROWSERS):
    """The path in KIBIC_CHROMIUM, else the first of `names` on PATH, else Playwright's own, else None."""
    if chosen := os.environ.get("KIBIC_CHROMIUM"):
        return chosen
    for name in names:
        if found := shutil.which(name):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def launch(playwright, names=HEADLESS_SHELLS + BROWSERS, env=None):
    path = find_chromium(playwright, names)
    if path is None:
        raise FileNotFoundError("no Chromium: install it, or set KIBIC_CHROMIUM to its path")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"], env=env)


def violations(page, only):
    """What axe-core finds in the page, by the tags or rules in `only`."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(RUN_AXE, only)


def assert_accessible(page):
    """Fail on any WCAG 2.2 AA violation that axe-core finds in the page, and on broken words."""
    found = violations(page, WCAG_22_AA)
    found += [f"{word!r} is broken across lines" for word in page.evaluate(BROKEN_WORDS)]
    assert not found, "\n".join([page.url, *found])
