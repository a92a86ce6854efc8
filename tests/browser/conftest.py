"""One Chromium for all of these tests, and visitors whose console errors fail the test."""

from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import needs
from support.chromium import PHONE, find_chromium, launch
from support.fonts import with_pinned_fonts

REPORT_CSP = """addEventListener("securitypolicyviolation", (event) =>
    console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`))"""
expect.set_options(timeout=15_000)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


# Playwright keeps an event loop running while it lives, which would break other tests' asyncio.run.
@pytest.fixture(scope="package")
def browser(tmp_path_factory):
    with sync_playwright() as playwright:
        if find_chromium(playwright) is None:
            needs.missing("no Chromium: install it, or set KIBIC_CHROMIUM to its path")
        chromium = launch(playwright, env=with_pinned_fonts(tmp_path_factory.mktemp("fonts")))
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """Opens a page for a new visitor, with cookies of their own: a phone, in English, with reduced motion.

    Keywords go to Playwright's new_context. `expected_errors` lists parts of console errors that
    the test provokes on purpose, such as "404".
    """
    contexts, errors = [], []

    def open_page(expected_errors=(), **options):
        defaults = {"viewport": PHONE, "locale": "en-GB", "reduced_motion": "reduce"}
        context = browser.new_context(**defaults | options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        context.add_init_script(REPORT_CSP)

        def note(message):
            if message.type == "error" and not any(part in message.text for part in expected_errors):
                errors.append(f"{message.text} ({message.location['url']})")

        context.on("console", note)
        context.on("weberror", lambda failure: errors.append(failure.error.stack or failure.error.message))
        return context.new_page()

    yield open_page
    seen = list(errors)
    for context in contexts:
        context.close()
    assert not seen, "The browser reported errors:\n" + "\n".join(seen)


@pytest.fixture
def page(new_page):
    return new_page()
