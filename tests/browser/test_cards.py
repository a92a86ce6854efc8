"""The two packs as a browser draws them."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect
from support.layouts import LAYOUTS
from support.sitting import sit
from support.stacking import stacked

TELL_HAND = "7H 8D 9S TC JH QD KS AC"

# For each box: the share of its pixels that are light, and the share that are dark.
SHADES = """async ([png, boxes]) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (one) => one.charCodeAt(0))]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    return boxes.map(({ x, y, width, height }) => {
        const { data } = canvas.getImageData(x + 1, y + 1, width - 2, height - 2);
        const greens = data.filter((_, at) => at % 4 === 1);
        const share = (test) => greens.filter(test).length / greens.length;
        return [share((green) => green > 170), share((green) => green < 90)];
    });
}"""
BOXES = """(all) => all.map((one) => one.getBoundingClientRect().toJSON()).filter(
    ({ width, top, bottom }) => width > 4 && top >= 0 && bottom <= innerHeight)"""


def assert_unchanged_by_forced_dark(page, *selectors):
    """Each element keeps its light paper and its dark ink."""
    page.wait_for_selector(".pack #card-back", state="attached")
    boxes = {selector: page.locator(selector).evaluate_all(BOXES) for selector in selectors}
    devtools = page.context.new_cdp_session(page)

    def shades(forced):
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": forced})
        png = b64encode(page.screenshot(animations="disabled")).decode()
        return {selector: page.evaluate(SHADES, [png, boxes[selector]]) for selector in selectors}

    usual, forced = shades(False), shades(True)
    for selector in selectors:
        assert usual[selector], f"no {selector} in sight"
        for before, after in zip(usual[selector], forced[selector], strict=True):
            assert after == pytest.approx(before, abs=0.1), selector


def test_forced_dark_spares_the_hand_the_backs_and_the_melds(page, server):
    sit(page, server.stage(position=LAYOUTS["fortuna-4"]))
    assert_unchanged_by_forced_dark(page, ".hand-card .card", ".stack .card.back", ".meld :is(.card, .tile)")


def test_forced_dark_spares_the_rings_round_a_playable_card_and_the_mover(page, server):
    sit(page, server.stage(position=stacked("makao", ["7H 9C 4D", 5], "7S")))
    page.wait_for_selector(".hand-card.fits")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    png = b64encode(page.screenshot(animations="disabled")).decode()
    boxes = page.locator(".hand-card.fits .card, .seat.to-move").evaluate_all(BOXES)
    just_above = [{"x": box["x"] + 20, "y": round(box["y"]) - 3, "width": 12, "height": 4} for box in boxes]

    assert [light >= 0.5 for light, _ in page.evaluate(SHADES, [png, just_above])] == [True, True]


def test_forced_dark_spares_the_tell_pack_and_cards_in_sentences(page, server):
    sit(page, server.stage(position=stacked("makao", [TELL_HAND, 5], "7D", rules={"preset": "hungarian"})))
    page.evaluate(
        """async () => {
            const { cardChip, loadTellPack, withPack } = await import("/static/js/common/cards.js");
            await loadTellPack();
            const line = document.body.appendChild(document.createElement("p"));
            line.style.cssText = "position: fixed; top: 80px; z-index: 99";
            for (const pack of ["french", "hungarian"])
                line.append(...withPack(pack, () => ["QS", "TH"].map(cardChip)));
        }"""
    )
    assert_unchanged_by_forced_dark(page, ".hand-card .card", ".chip", ".chip > b")


def test_forced_dark_spares_the_score_pad(page, server):
    page.goto(f"{server.url}/scorepad")
    page.get_by_role("button", name="Start scoring").click()
    page.get_by_role("button", name="deal 1").first.click()
    page.locator(".pad-keys [data-card='QS']").click()
    expect(page.locator(".pad-tray .small-face")).to_have_count(1)
    assert_unchanged_by_forced_dark(page, ".pad-keys .card", ".pad-tray .card")


def test_only_a_table_with_the_tell_pack_fetches_it(page, server):
    fetched = []
    page.on("request", lambda request: "tell.svg" in request.url and fetched.append(request.url))
    page.goto(server.url)
    sit(page, server.stage(position=LAYOUTS["makao-2"]))
    expect(page.get_by_role("button", name="queen of hearts")).to_be_visible()
    assert fetched == []
    sit(page, server.stage(position=stacked("makao", [TELL_HAND, 5], "7D", rules={"preset": "hungarian"})))
    expect(page.get_by_role("button", name="over of bells")).to_be_visible()
    expect(page.locator(".hand-card [href='#tell-QD']")).to_have_count(1)
    expect(page.locator(".pack #tell-QD")).to_have_count(1)
    assert len(fetched) == 1
