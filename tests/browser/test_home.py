"""Getting in, the settings, the languages and the pack."""

import re

import pytest
from playwright.sync_api import expect

import kibic


def table_of(page, server):
    page.wait_for_url("**/t/*")
    return page.request.get(f"{server.url}/api/tables/{page.url.rsplit('/', 1)[1]}").json()


def test_one_tap_starts_a_game_that_can_be_continued(page, server):
    page.goto(server.url)
    plays = page.get_by_role("button", name="Play now against 3 bots")
    expect(plays.last).to_be_in_viewport(ratio=1)
    plays.first.evaluate("button => { button.click(); button.click(); }")
    table = table_of(page, server)
    assert (table["game"], table["status"], table["options"]["pace"]) == ("makao", "playing", "normal")
    assert [seat["kind"] for seat in table["seats"]] == ["person", "bot", "bot", "bot"]

    page.goto(server.url)
    expect(page.locator(".unfinished a")).to_have_count(1)
    page.get_by_role("link", name=re.compile("Makaó.*Your turn.*Continue")).click()
    assert table_of(page, server)["id"] == table["id"]


def test_set_up_reaches_the_table_and_is_remembered(page, server):
    page.goto(f"{server.url}/new/makao")
    page.get_by_label("Players, with you").fill("99")
    page.get_by_role("radio", name="Beginner").check()
    expect(page.get_by_label("Players, with you")).to_have_value("20")
    page.get_by_role("button", name="Fewer").click()
    page.locator(".rule-form summary").click()
    page.get_by_label("An ace may be played on any suit.").check()
    page.get_by_label("A forgotten call costs cards, but no turn.").check()
    expect(page.get_by_role("radio", name="Our own rules")).to_be_checked()
    page.get_by_role("button", name="Deal the cards").click()
    table = table_of(page, server)
    assert (table["players"], table["options"]["level"]) == (19, "beginner")
    chosen = {"wild_aces": True, "forgotten_call_skips": False}
    assert table["rules"] == kibic.GAMES["makao"].check_rules(chosen)

    page.goto(f"{server.url}/rules/makao?table={table['id']}")
    expect(page.locator("#in-force li")).to_have_count(2)
    page.goto(server.url)
    expect(page.get_by_role("button", name="against 18 bots · Beginner House rules")).to_be_visible()
    expect(page.locator(".will-play").first).to_contain_text("An ace may be played on any suit.")


def test_a_friend_joins_by_the_code(new_page, server):
    host, friend = new_page(), new_page(expected_errors=["404"])
    host.goto(server.url)
    host.get_by_role("link", name="With friends").last.click()
    host.get_by_label("Your name").fill("<i>Host</i>")
    host.get_by_text("Clock and hints").click()
    host.get_by_role("radio", name="60 s").check()
    host.get_by_role("button", name="Open a table").click()
    table = table_of(host, server)
    assert (table["game"], table["status"], table["options"]["clock"]) == ("fortuna", "waiting", 60)
    assert table["seats"][0]["name"] == "<i>Host</i>"

    friend.goto(server.url)
    field, trouble = friend.get_by_label("Type the table's code"), friend.get_by_role("alert")
    field.press("Enter")
    expect(trouble).to_contain_text("made of digits")
    field.fill("123")
    field.press("Enter")
    expect(trouble).to_contain_text(friend.request.get(f"{server.url}/api/codes/123").json()["message"])
    field.fill(f" {table['code'][:4]}-{table['code'][4:]} ")
    field.press("Enter")
    assert table_of(friend, server)["id"] == table["id"]


def test_a_failed_start_says_why_and_can_be_tried_again(new_page, server):
    page = new_page(expected_errors=["ERR_INTERNET_DISCONNECTED"])
    page.goto(server.url, wait_until="networkidle")
    page.context.set_offline(True)
    page.get_by_role("button", name="Play now").first.click()
    expect(page.get_by_role("status")).to_contain_text("No connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Play now").first.click()
    assert table_of(page, server)["status"] == "playing"


def test_settings_and_language_are_remembered(new_page, server):
    page = new_page(locale="hu-HU")
    page.goto(server.url)
    page.evaluate(
        """localStorage["kibic.settings"] = '{"sound": 7'; localStorage["kibic.set-up.makao"] = "[]" """
    )
    page.reload()
    page.get_by_role("button", name="Beállítások").click()
    sample = page.locator(".card-sample .card")
    inks = "cards => new Set(cards.map((card) => getComputedStyle(card).color)).size"
    width = sample.first.bounding_box()["width"]
    assert sample.evaluate_all(inks) == 2
    page.get_by_label("Négyszínű pakli").check()
    page.get_by_label("Nagyobb lapok").check()
    page.get_by_label("Sötét").check()
    page.get_by_role("dialog").get_by_role("button", name="Magyar").click()
    with page.expect_navigation():
        page.get_by_role("button", name="Српски").click()

    page.get_by_role("button", name="Подешавања").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert sample.evaluate_all(inks) == 4
    assert sample.first.bounding_box()["width"] > 1.2 * width
    sample.first.drag_to(page.locator("html"), target_position={"x": 2, "y": 2}, force=True)
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.click(2, 2)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_pack(page, server):
    page.goto(server.url)
    faces = page.evaluate(
        """async () => {
            const { cardElement, packReady, RANKS, SUITS } = await import("/static/js/common/cards.js");
            await packReady;
            const codes = RANKS.flatMap((rank) => SUITS.map((suit) => rank + suit));
            const cards = codes.map((code) => document.body.appendChild(cardElement(code)));
            document.body.style.setProperty("--card-width", "68px");
            for (const _ of "12") await new Promise(requestAnimationFrame);
            return cards.map((card, at) => ({
                card: codes[at],
                pips: card.querySelectorAll(`.full-face > [href="#pip-${codes[at][1]}"]`).length,
                court: document.getElementById(`court-${codes[at]}`)?.innerHTML,
                strip: card.querySelector(".index").getBoundingClientRect().right
                    - card.getBoundingClientRect().left,
            }));
        }"""
    )
    counted = {face["card"]: face["pips"] for face in faces if not face["court"]}
    assert counted == {rank + suit: n for n, rank in enumerate("A23456789T", 1) for suit in "CDHS"}
    assert len({face["court"] for face in faces if face["court"]}) == 12
    assert all(12 < face["strip"] < 26 for face in faces)
    undrawn = (
        "uses => uses.map((use) => use.getAttribute('href')).filter((id) => !document.querySelector(id))"
    )
    assert page.locator("use[href^='#']").evaluate_all(undrawn) == []
    page.evaluate("document.body.style.setProperty('--card-width', '30px')")
    expect(page.locator("body > .card > .small-face")).to_have_count(52)


@pytest.mark.parametrize("path", ["/new/makao", "/new/fortuna?friends"])
def test_the_button_that_starts_is_in_sight_on_a_phone_and_hides_no_control(new_page, server, path):
    page = new_page(locale="hu")
    page.goto(server.url + path)
    expect(page.locator(".set-up .wide")).to_be_in_viewport(ratio=1)
    page.locator("details").evaluate_all("folds => folds.forEach((fold) => { fold.open = true; })")
    page.wait_for_selector(".house-rules .switch")
    hidden_when_focused = """(controls) => controls.filter((control) => {
        control.focus();
        const { left, bottom, width } = control.getBoundingClientRect();
        return !control.contains(document.elementFromPoint(left + width / 2, bottom - 2));
    }).map((control) => control.textContent)"""
    assert page.locator(".set-up :is(summary, button):visible").evaluate_all(hidden_when_focused) == []


def test_the_presets_share_one_row_on_a_narrow_phone(new_page, server):
    page = new_page(locale="hu", viewport={"width": 320, "height": 640})
    page.goto(server.url)
    presets = page.locator(".set-picker > label")
    expect(presets).to_have_count(3)
    assert len({preset.bounding_box()["y"] for preset in presets.all()}) == 1
