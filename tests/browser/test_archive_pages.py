"""The replay page and "My games", by real clicks and keys."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.chromium import DESKTOP, assert_accessible
from support.finished import blundered_game, keep, play_to_the_end, played_out
from support.layouts import LAYOUTS

import kibic
from kibic.tables.keys import new_secret
from kibic.web.callers import COOKIE

GOLDEN = Path(__file__).parents[1] / "records" / "v1"


def golden(name):
    return kibic.from_record((GOLDEN / f"{name}.kibic").read_bytes())


def known(page, server):
    secret = new_secret()
    page.context.add_cookies([{"name": COOKIE, "value": secret, "url": server.url}])
    return secret


def without_review(page):
    """Spares the server a review that the test does not look at."""
    page.route("**/reviews/*", lambda route: route.fulfill(json={"status": "running", "progress": 0.4}))


def expect_hand(page, cards):
    expect(page.locator(".hand-card")).to_have_count(len(cards.split()))
    for card in set(cards.split()):
        expect(page.locator(f'.hand-card[data-card="{card}"]')).to_have_count(cards.split().count(card))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_stepping_by_buttons_keys_and_slider(page, server):
    without_review(page)
    page.goto(f"{server.url}/replay/{keep(server, golden('makao'), [('<b>Guest', new_secret()), 'steady'])}")
    expect_hand(page, "2C 6D 3H 6S 8S")
    expect(page.locator(".open-hand")).to_have_count(0)
    press(page, "One move on")
    expect_hand(page, "6D 3H 6S 8S")
    expect(page.locator(".caption")).to_contain_text("<b>Guest plays")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect_hand(page, "6D 6D 3H 6S 8S")
    page.keyboard.press("End")
    expect(page.locator(".prompt")).to_have_text("<b>Guest wins.")
    page.get_by_role("slider").fill("2")
    expect_hand(page, "6D 3H 6S 8S")

    press(page, "All cards face up")
    expect(page.locator(".open-hand .tile")).to_have_count(7)
    expect(page.get_by_role("progressbar")).to_have_js_property("value", 0.4)
    assert_accessible(page)
    page.get_by_label("Player").select_option("1")
    expect_hand(page, "AC 4C 6C 7C 8C AD 3S")
    expect(page).to_have_url(re.compile("#move=2&seat=1&open$"))
    page.reload()
    expect_hand(page, "AC 4C 6C 7C 8C AD 3S")

    press(page, "Run the replay")
    expect(page.locator(".counter")).to_have_text("4 / 21")
    press(page, "Stop the replay")
    expect(page.get_by_role("button", name="Run the replay")).to_be_visible()


@pytest.mark.wide
def test_a_review_points_at_the_blunder_and_it_can_be_tried_again(new_page, server):
    page = new_page(viewport=DESKTOP, color_scheme="dark")
    page.goto(f"{server.url}/replay/{keep(server, blundered_game(), [('', known(page, server)), 'steady'])}")
    mistake = page.locator(".mistakes > li")
    expect(mistake).to_contain_text("goes out unless you give them a penalty", timeout=120_000)
    press(page, "Show")
    expect(page.locator('.hand-card.hinted[data-card="2H"]')).to_be_visible()
    expect(page.locator(".counter")).to_have_text("1 / 2")
    assert_accessible(page)
    page.locator(".plot").click(position={"x": page.locator(".plot").bounding_box()["width"] - 3, "y": 20})
    expect(page.locator(".legend b")).to_have_text(["0%", "100%"])

    mistake.get_by_role("button", name="Try again from here").click()
    assert_accessible(page)
    press(page, "Take the seat")
    page.wait_for_url("**/t/*")
    expect_hand(page, "5H 2H 9C")


def test_a_fortuna_deal_ends_with_its_score_sheet(new_page, server):
    page, game = new_page(locale="hu"), golden("fortuna")
    without_review(page)
    page.goto(f"{server.url}/replay/{keep(server, game, ['steady', 'steady'])}#move={len(game.moves)}")
    page.locator(".caption button").click()
    expect(page.locator(".score-total b")).to_have_text(
        [str(total).replace("-", "−") for total in game.position()["totals"]]
    )
    assert_accessible(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.wide
def test_the_shuffle_is_held_against_the_hash_that_the_table_showed(page, server):
    table = server.stage("makao", 2, seed=3**150)
    page.context.add_cookies([table.cookies[0]])
    page.goto(table.url)
    page.wait_for_selector(".hand-card")
    page.goto("about:blank")
    without_review(page)
    page.goto(f"{server.url}/replay/{play_to_the_end(server, table)}")
    page.wait_for_selector(".board:not([hidden])")
    press(page, "Check the shuffle")
    expect(page.get_by_role("dialog", name="The shuffle checks out")).to_contain_text(
        "has the hash that you saw"
    )
    assert_accessible(page)
    page.keyboard.press("Escape")

    forged = page.evaluate("localStorage['kibic.seedHashes']").replace(kibic.seed_hash(3**150), "0" * 64)
    page.evaluate("(hashes) => localStorage.setItem('kibic.seedHashes', hashes)", forged)
    press(page, "Check the shuffle")
    expect(page.get_by_role("dialog", name="The shuffle is not confirmed")).to_be_visible()
    page.keyboard.press("Escape")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download the record").click()
    assert kibic.from_record(Path(download.value.path()).read_bytes()).seed == 3**150


def test_my_games_lists_and_deletes(page, server):
    me = ("Guest", known(page, server))
    page.goto(f"{server.url}/games")
    expect(page.get_by_text("No games yet")).to_be_visible()
    assert_accessible(page)
    keep(server, golden("makao"), [me, "expert"])
    keep(server, golden("makao"), ["expert", me])
    page.request.post(f"{server.url}/api/tables", data={"game": "fortuna", "players": 2, "start": True})
    page.reload()
    expect(page.locator(".tallies tbody tr > *")).to_have_text(["Expert", "2", "1", "50"])
    expect(page.locator(".entry-title")).to_have_text(["Fortuna Remi Your turn", "Makaó Lost", "Makaó Won"])
    assert_accessible(page)

    page.locator(".lost button").click()
    assert_accessible(page)
    press(page, "Delete")
    expect(page.locator(".tallies tbody td")).to_have_text(["1", "1", "100"])
    press(page, "Delete my history")
    press(page, "Cancel")
    expect(page.locator(".won")).to_be_visible()
    press(page, "Delete my history")
    press(page, "Delete")
    expect(page.locator(".entry-title")).to_have_text(["Fortuna Remi Your turn"])
    page.locator(".open button").click()
    press(page, "Give up")
    expect(page.locator(".entry-title")).to_have_text(["Fortuna Remi Given up"])
    press(page, "Delete my history")
    press(page, "Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()


@pytest.mark.wide
def test_opening_a_record_from_a_file(new_page, server):
    page = new_page(locale="sr-RS", expected_errors=["422", "404"])
    without_review(page)
    text = (GOLDEN / "typed.kibic").read_text(encoding="utf-8")

    def choose(content):
        with page.expect_file_chooser() as chooser:
            page.locator("[data-upload]").click()
        chooser.value.set_files(
            {"name": "game.txt", "mimeType": "text/plain", "buffer": content.encode("utf-16")}
        )

    page.goto(f"{server.url}/games")
    choose(text.replace("play 2♥", "play <i>"))
    expect(page.get_by_role("dialog")).to_contain_text("Ред 13: „play <i>”")
    assert_accessible(page)
    page.keyboard.press("Escape")
    choose(text)
    expect_hand(page, "TH AS")
    assert page.goto(f"{server.url}/replay/nothing").status == 404
    assert_accessible(page)


@pytest.mark.wide
def test_giving_up_leads_to_a_replay_that_says_each_thing_once(page, server):
    without_review(page)
    table = server.stage("makao", 2, rules={"preset": "hungarian"}, people={0: ""})
    page.context.add_cookies([table.cookies[0]])
    page.goto(table.url)
    press(page, "Menu")
    press(page, "Give up")
    page.get_by_role("dialog", name="Give up this game?").get_by_role("button", name="Give up").click()
    expect(page.locator(".outcome b")).to_have_text("Player 1 gave up.")
    expect(page.locator(".viewer option")).to_have_text(["Player 1", "Strudel (Steady)"])
    expect(page.locator(".hand-card").first).to_be_visible()
    expect(page.locator(".latest-move")).to_be_hidden()
    page.goto(f"{server.url}/games")
    expect(page.locator(".entry-title")).to_have_text(["Makaó Given up"])


def test_a_small_phone_shows_the_hand_above_the_replays_controls(new_page, server):
    page = new_page(viewport={"width": 375, "height": 553})
    without_review(page)
    table = server.stage("fortuna", 3)
    page.context.add_cookies([table.cookies[0]])
    page.goto(table.url)
    press(page, "Menu")
    press(page, "Give up")
    page.get_by_role("dialog", name="Give up this game?").get_by_role("button", name="Give up").click()
    expect(page.locator(".replay-board .hand-card").first).to_be_visible()
    page.evaluate("async () => { for (const _ of Array(10)) await new Promise(requestAnimationFrame) }")
    felt, hand, controls = (page.locator(part).bounding_box() for part in (".felt", ".hand", ".transport"))
    assert felt["y"] >= 0
    assert hand["y"] + hand["height"] <= controls["y"]


@pytest.mark.wide
def test_a_phone_on_its_side_shows_the_hand_beside_many_melds(new_page, server):
    page = new_page(viewport={"width": 667, "height": 331})
    without_review(page)
    game = kibic.from_position(LAYOUTS["fortuna-thirty-melds"], seed=1)
    page.goto(f"{server.url}/replay/{keep(server, played_out(game, ['steady'] * 5), ['steady'] * 5)}")
    expect(page.locator(".hand-card")).to_have_count(3)
    page.evaluate("async () => { for (const _ of Array(20)) await new Promise(requestAnimationFrame) }")
    hand, steps = (page.locator(part).bounding_box() for part in (".hand", ".steps"))
    assert steps["y"] + steps["height"] <= hand["y"] <= 331 - hand["height"]


@pytest.mark.wide
@pytest.mark.parametrize(
    ("rules", "title"), [({"preset": "mau_mau"}, "Mau-Mau"), ({"wild_aces": True}, "Granny's")]
)
def test_a_replay_calls_its_rules_by_their_name(page, server, rules, title):
    without_review(page)
    kept = json.dumps([{"name": "Granny's", "rules": {"wild_aces": True}}])
    page.add_init_script(f"localStorage.setItem('kibic.rule-sets.makao', {json.dumps(kept)})")
    game = played_out(kibic.new_game("makao", players=2, seed=1, rules=rules), ["steady"] * 2)
    page.goto(f"{server.url}/replay/{keep(server, game, ['steady'] * 2)}")
    expect(page.locator(".match-tools summary")).to_have_text(title)
    expect(page.locator(".rule-set")).to_have_text(title)
