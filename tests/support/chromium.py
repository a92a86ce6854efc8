"""Chromium for tests, screenshots and benchmarks, and the accessibility check."""

import os
import shutil
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe

PHONE = {"width": 360, "height": 740}
DESKTOP = {"width": 1440, "height": 900}
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def find_chromium(playwright):
    """The path in KIBIC_CHROMIUM, else a Chromium on PATH, else Playwright's own, else None."""
    if chosen := os.environ.get("KIBIC_CHROMIUM"):
        return chosen
    for name in ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable"):
        if found := shutil.which(name):
            return found
    own = playwright.chromium.executable_path
    return own if Path(own).exists() else None


def launch(playwright):
    path = find_chromium(playwright)
    if path is None:
        raise FileNotFoundError("no Chromium: install it, or set KIBIC_CHROMIUM to its path")
    return playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


def assert_accessible(page):
    """Fail on any WCAG 2.2 AA violation that axe-core finds in the page as it stands."""
    # Contrast is misjudged half-way through a fade.
    page.evaluate(
        """() => Promise.allSettled(document.getAnimations()
            .filter((one) => one.effect.getComputedTiming().endTime < 3000).map((one) => one.finished))"""
    )
    options = {
        "runOnly": {"type": "tag", "values": WCAG_22_AA},
        "resultTypes": ["violations"],
        "preload": False,
    }
    found = [
        f"{violation['id']} at {node['target']}: {node['failureSummary']}"
        for violation in Axe().run(page, options=options).response["violations"]
        for node in violation["nodes"]
    ]
    assert not found, "\n".join(found)
