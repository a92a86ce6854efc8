"""The site's pages and dialogs meet WCAG 2.2 AA, and none scrolls sideways on a narrow phone."""

import pytest
from support.chromium import assert_accessible

# axe cannot judge text on a picture or a gradient, so it gets each surface as a plain colour.
PLAIN_SURFACES = """() => {
    const { style } = document.documentElement;
    for (const name of ["--felt-cloth", "--wood"]) style.setProperty(name, "none");
    style.setProperty("--brass-plate", "var(--brass)");
    style.setProperty("--felt", "var(--felt-lamp)");
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".menu-card::before { display: none }");
    document.adoptedStyleSheets = [sheet];
}"""


def check(page):
    page.evaluate(PLAIN_SURFACES)
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
    assert_accessible(page)
    too_wide = "boxes => boxes.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.tagName)"
    assert page.locator("html, dialog").evaluate_all(too_wide) == [], page.url


@pytest.mark.parametrize(
    ("scheme", "locale"), [pytest.param("light", "hu", marks=pytest.mark.wide), ("dark", "sr")]
)
def test_pages_and_dialogs(new_page, server, scheme, locale):
    narrow = {"width": 320, "height": 640}
    page = new_page(expected_errors=["404"], color_scheme=scheme, locale=locale, viewport=narrow)
    table = server.stage("fortuna", rules={"target": 301}, people={0: "W" * 30, 1: "Guest"})
    page.context.add_cookies([table.cookies[0]])
    for path, last_to_come in {
        "/new/makao?preset=hungarian&own": ".rank-cards .card",
        "/new/fortuna?friends": ".wide",
        "/rules/makao?preset=mau_mau": ".effect .card",
        f"/rules/fortuna?table={table.id}": "#in-force li",
        "/scorepad": ".wide",
        "/privacy": ".how-long",
        "/nowhere": ".card",
        "/": ".unfinished a",
    }.items():
        page.goto(server.url + path)
        page.wait_for_selector(last_to_come)
        check(page)
    for opener in ("[data-open-settings]", "[data-open-languages]", "[data-install]"):
        page.locator(opener).press("Enter")
        page.wait_for_selector("dialog")
        check(page)
        page.keyboard.press("Escape")
        page.wait_for_selector(f"{opener}:focus")
