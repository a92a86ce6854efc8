import re

import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible
from support.layouts import LAYOUTS, SCREENS, SOME_MELDS
from support.sitting import READY, sit
from support.stacking import stacked

FAULTS = """() => {
    const faults = [];
    const all = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const name = (one) => one.ariaLabel ?? one.textContent;
    for (const one of all(".hand-card, .seat, .meld, .stack, .demand, .action, .tool")) {
        const { left, top, right, bottom, width, height } = one.getBoundingClientRect();
        const overhang = Math.max(-left, -top, right - innerWidth, bottom - innerHeight);
        if (overhang > 1) faults.push(`off screen: ${name(one)}`);
        if (one.matches("button") && Math.min(width, height) < 24) faults.push(`too small: ${name(one)}`);
        for (const y of [top + height / 2, bottom - 4]) {
            const uppermost = document.elementFromPoint(left + width / 2, y);
            if (!one.contains(uppermost)) faults.push(`covered: ${name(one)}`);
        }
    }
    for (const one of all("html, .others, .own-area, .action, .tool")) {
        if (one.scrollWidth > one.clientWidth + 1) faults.push(`too wide: ${one.className}`);
    }
    return faults;
}"""


def each_screen(page):
    for screen, (width, height) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("async () => { for (const _ of '123') await new Promise(requestAnimationFrame) }")
        yield screen


@pytest.mark.parametrize(
    "layout",
    [
        "makao-20",
        "fortuna-4",
        pytest.param("fortuna-thirty-melds", marks=pytest.mark.wide),
        pytest.param("fortuna-long-run", marks=pytest.mark.wide),
        pytest.param("fortuna-hand-of-30", marks=pytest.mark.wide),
    ],
)
def test_everything_is_in_sight_and_in_reach_on_every_screen(new_page, server, layout):
    page = new_page(locale="hu")
    sit(page, server.stage(position=LAYOUTS[layout]))
    for screen in each_screen(page):
        assert page.evaluate(FAULTS) == [], screen


SEATS_ASTRAY = """() => {
    const boxes = [...document.querySelectorAll(".seat, .stack, .rule-set, .course")]
        .map((one) => [one.textContent, one.getBoundingClientRect()]);
    const felt = document.querySelector(".felt").getBoundingClientRect();
    const meet = (a, b) =>
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;
    return boxes.flatMap(([name, box], at) => [
        ...(box.top < felt.top || box.bottom > felt.bottom ? [`off the felt: ${name}`] : []),
        ...boxes.slice(0, at).filter(([, other]) => meet(box, other)).map(([other]) => `${name} on ${other}`),
    ]);
}"""


def test_twenty_seats_with_points_stay_apart_on_a_small_phone_even_under_a_banner(new_page, server):
    page = new_page(locale="hu", viewport={"width": 375, "height": 553})
    rules = {"deals": 3, "last_round": False}
    position = stacked("makao", ["7H 9S QH", *[4] * 19], "7S", rules=rules, totals=[158] * 20, deal=2)
    page.clock.install()
    player = sit(page, server.stage(position=position, people={0: "Erzsi mama", 1: "Miloš"}))
    page.wait_for_selector(READY)
    assert page.evaluate(SEATS_ASTRAY) == []
    player.select("7H")
    page.wait_for_selector('.to-move[data-seat="1"]')
    page.clock.run_for(3000)
    page.wait_for_selector(".banner")
    page.wait_for_selector(".ring.flat")

    assert page.evaluate(SEATS_ASTRAY) == []


def test_a_lesson_shows_the_whole_hand_on_a_small_phone(new_page, server):
    page = new_page(locale="hu", viewport={"width": 375, "height": 553})
    page.goto(f"{server.url}/learn/makao?preset=hungarian")
    page.wait_for_selector(READY)

    assert page.locator(".board").evaluate("board => board.scrollHeight - board.clientHeight") <= 1


@pytest.mark.wide
def test_a_hand_of_sixty_scrolls_and_leaves_the_buttons_and_tools_in_sight(new_page, server):
    page = new_page(locale="hu")
    sit(page, server.stage(position=LAYOUTS["fortuna-hand-of-60"]))
    for screen in each_screen(page):
        assert page.evaluate(FAULTS.replace(".hand-card, ", "")) == [], screen
        page.locator(".hand").evaluate("hand => hand.scrollTo(0, hand.scrollHeight)")
        assert page.evaluate(FAULTS.replace(".hand-card,", ".hand-card:last-child,")) == [], screen


@pytest.mark.wide
def test_buttons_with_points_and_a_refusal_fit_every_screen(new_page, server):
    page = new_page(locale="hu")
    position = stacked(
        "fortuna", ["8H 9H TH 3C 4S 6C 8C JD QS KC AD 5D", 4, 8, 5], "6D", has_drawn=True, melds=SOME_MELDS
    )
    player = sit(page, server.stage(position=position))
    page.wait_for_selector(READY)
    player.select("8H", "9H", "TH")
    player.press(".others .meld")
    expect(page.locator(".board-notice")).to_be_visible()
    for screen in each_screen(page):
        assert page.evaluate(FAULTS) == [], screen


OVERLAPS = """() => [...document.querySelectorAll(".opening .button, .rule-set, .course")].flatMap((chip) => {
    const mine = chip.getBoundingClientRect();
    return [...document.querySelectorAll(".seat, .stack, .latest-move")].filter((other) => {
        const { left, top, right, bottom } = other.getBoundingClientRect();
        return left < mine.right && mine.left < right && top < mine.bottom && mine.top < bottom;
    }).map((other) => `${chip.textContent} on ${other.textContent}`);
})"""


@pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        pytest.param("makao", 6, {"wild_aces": True}, marks=pytest.mark.wide),
        ("makao", 20, {"wild_aces": True}),
        ("fortuna", 5, {"deals": 1}),
    ],
)
def test_the_house_rules_button_covers_nothing(new_page, server, game, players, rules):
    page = new_page(locale="hu")
    sit(page, server.stage(game, players, rules=rules, people={0: "A long name"}))
    expect(page.locator(":is(.opening .button, .rule-set):visible")).to_have_count(1)
    for screen in each_screen(page):
        assert page.evaluate(OVERLAPS) == [], screen


@pytest.mark.wide
def test_makao_and_the_menus_are_accessible(page, server):
    player = sit(page, server.stage(position=LAYOUTS["makao-20"]))
    page.wait_for_selector(READY)
    assert_accessible(page)
    for taps in (
        ['[data-card="AC"]'],
        [".tool-sort"],
        [".tool-list"],
        [".tool-menu"],
        *(
            [".tool-menu", f"dialog >> text={item}"]
            for item in ("Players", "Invite the", "Move to", "A shuffle", "Give up")
        ),
    ):
        for tap in taps:
            player.press(tap)
        page.wait_for_selector(
            "dialog[open], .picker" if len(taps) == 1 else "dialog:not(:has(.menu-items)) :is(p, li)"
        )
        assert_accessible(page)
        page.keyboard.press("Escape")
        page.wait_for_selector("dialog, .picker", state="detached")


@pytest.mark.parametrize("locale", ["hu", pytest.param("sr", marks=pytest.mark.wide)])
def test_every_bots_name_fits_the_result_on_a_phone(new_page, server, locale):
    page = new_page(locale=locale)
    position = stacked("makao", ["7H", *[4] * 19], "7S", skips=list(range(1, 20)))
    sit(page, server.stage(position=position)).select("7H")
    page.wait_for_selector(".result")
    assert_accessible(page)


@pytest.mark.parametrize(
    ("theme", "screen"), [("light", "phone"), pytest.param("dark", "desktop", marks=pytest.mark.wide)]
)
def test_fortuna_its_score_sheet_and_the_result_are_accessible(new_page, server, theme, screen):
    page = new_page(color_scheme=theme, viewport=dict(zip(("width", "height"), SCREENS[screen], strict=True)))
    melds = [["run 5H 6H 7H"], ["group KS KH 2D"]]
    position = stacked("fortuna", ["2C", 4], "6D", has_drawn=True, melds=melds, totals=[495, 20])
    player = sit(page, server.stage(position=position))
    for tap, outcome in [
        ('[data-card="2C"]', ".meld.lit"),
        (".action-add", ".offers"),
        (".choice", ".score-sheet"),
        (".action-continue", ".result"),
    ]:
        player.press(tap)
        page.wait_for_selector(outcome)
        assert_accessible(page)


@pytest.mark.wide
def test_a_hint_beside_a_clock_stays_on_the_screen(new_page, server):
    page = new_page(locale="hu", viewport={"width": 375, "height": 553})
    sit(page, server.stage(position=LAYOUTS["makao-2"], clock=60, hints=True))
    page.wait_for_selector(READY)
    page.keyboard.press("h")
    expect(page.locator(".board-notice")).to_be_visible()
    assert page.locator(".board-notice").bounding_box()["x"] >= 10


@pytest.mark.wide
def test_a_passing_notice_leaves_the_felt_in_sight(new_page, server):
    page = new_page(locale="hu", viewport={"width": 375, "height": 553})
    sit(page, server.stage(position=stacked("makao", ["7H 9S", 5], "7D"))).select("7H")
    notice, felt = (page.locator(part).bounding_box() for part in (".toast", ".felt"))
    assert notice["y"] >= felt["y"] + felt["height"]


@pytest.mark.wide
def test_an_eight_letter_name_is_whole_in_the_score_sheet_and_the_result(new_page, server):
    page = new_page(locale="sr-Cyrl", viewport={"width": 360, "height": 740})
    position = stacked("fortuna", ["KC", "9S 4D"], "3S", has_drawn=True, rules={"deals": 1})
    player = sit(page, server.stage(position=position, people={0: "Nagymama", 1: "Nagypapa"}))
    player.make("discard KC")
    names = page.locator(".sheet-standings tbody th > span > :first-child")
    expect(names).to_have_count(2)
    assert names.evaluate_all("names => names.every((name) => name.scrollWidth <= name.clientWidth)")
    player.press(".action-continue")
    rows = page.locator(".standings tbody th > span")
    expect(rows).to_have_count(2)
    lines = """(row) => {
        const name = document.createRange();
        name.selectNode(row.lastChild);
        return name.getClientRects().length;
    }"""
    assert [row.evaluate(lines) for row in rows.all()] == [1, 1]


@pytest.mark.wide
def test_a_score_sheets_labels_are_clear_of_its_cards(new_page, server):
    page = new_page(locale="sr-Cyrl")
    player = sit(page, server.stage(position=LAYOUTS["fortuna-score"]))
    player.make("discard 8D")
    label = page.locator(".score-label").first
    assert label.evaluate("label => label.scrollWidth <= label.clientWidth")


@pytest.mark.wide
def test_melds_take_their_room_on_a_table_opened_sideways(new_page, server):
    page = new_page(viewport={"width": 740, "height": 360})
    sit(page, server.stage(position=LAYOUTS["fortuna-opening"]))
    expect(page.locator(".spread")).not_to_have_class(re.compile("overfull|tiny"), timeout=3000)
