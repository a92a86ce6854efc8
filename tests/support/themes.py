"""The accessibility check in both themes, for a state that takes a while to reach."""

from support.chromium import assert_accessible, violations

# A theme changes colours and nothing else.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]


def assert_accessible_light_and_dark(page):
    _choose(page, "dark")
    assert violations(page, COLOUR_RULES) == []
    _choose(page, "light")
    assert_accessible(page)


def _choose(page, scheme):
    page.emulate_media(color_scheme=scheme)
    page.wait_for_selector(f"html[data-theme={scheme}]")
