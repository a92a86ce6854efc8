"""The accessibility check in both themes, for a state that takes a while to reach."""

from support.chromium import assert_accessible


def assert_accessible_light_and_dark(page):
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme)
        page.wait_for_selector(f"html[data-theme={scheme}]")
        assert_accessible(page)
