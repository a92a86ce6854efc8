import pytest
from playwright.sync_api import expect
from support.layouts import LAYOUTS
from support.sitting import READY, card, sit
from support.stacking import stacked


@pytest.fixture
def play(page, server):
    """Sits the visitor at seat 0. Seat 1 is a person who never comes, so nothing moves unasked."""

    def sit_down(hand, pile="6D", melds=(), **fields):
        position = stacked("fortuna", [hand, "QS 4H"], pile, melds=[list(melds), []], **fields)
        player = sit(page, server.stage(position=position, people={0: "Guest", 1: "Other"}))
        page.wait_for_selector(READY)
        return player

    return sit_down


def melds_of(table):
    return [" ".join(meld["cards"]) for meld in table["view"]["melds"][0]]


def test_cards_in_any_order_are_offered_with_points_laid_unasked_and_undone(page, play):
    player = play("5H 6H 7H 8H KC", has_drawn=True)
    player.select("8H", "5H", "7H", "6H")
    expect(page.locator(".action-meld")).to_have_text("Meld +25")
    player.press(".action-meld")
    assert melds_of(player.after(0)) == ["5H 6H 7H 8H"]
    page.wait_for_selector(READY)
    player.press(".tool-undo")

    expect(page.locator(".hand-card")).to_have_count(5)
    expect(page.locator(".meld")).to_have_count(0)
    expect(page.locator(".latest-move")).to_have_text("The last move is taken back.")


def test_a_two_lights_the_melds_it_can_join_and_asks_which_end(page, play):
    player = play("2C KC", melds=["run 5H 6H 7H", "group 9C 9D 9H 9S"], has_drawn=True)
    player.select("2C")
    expect(page.locator(".meld.lit")).to_have_count(1)
    player.press(".meld.lit")
    expect(page.locator(".offers .choice")).to_have_count(2)
    player.press(".offers .choice:has-text('10 points')")

    assert melds_of(player.after(0))[0] == "5H 6H 7H 2C"
    expect(page.get_by_role("button", name="a two standing for eight of hearts")).to_be_visible()


def test_a_lit_pile_is_taken_with_two_taps(page, play):
    player = play("6S 6H KC", buried=4)
    player.press(".pile.lit")
    expect(page.locator(".hand-card.selected")).to_have_count(2)
    assert player.ask()["revision"] == 0
    player.press(".pile")

    expect(page.locator(".hand-card.new")).to_have_count(4)
    assert sorted(melds_of(player.ask())[0].split()) == ["6D", "6H", "6S"]


def test_the_pile_is_taken_to_add_where_the_house_allows_it(page, play):
    player = play("KC QD", melds=["run 3D 4D 5D"], rules={"take_to_add": True})
    player.press(".pile.lit")
    expect(page.locator(".meld.lit")).to_have_count(1)
    assert player.ask()["revision"] == 0
    player.press(".meld.lit")

    assert melds_of(player.after(0)) == ["3D 4D 5D 6D"]


def test_cards_are_dragged_to_a_meld_and_to_the_pile(page, play):
    player = play("8H KC 4S", melds=["run 5H 6H 7H"], has_drawn=True)
    page.drag_and_drop(card("8H"), ".meld")
    assert melds_of(player.after(0)) == ["5H 6H 7H 8H"]
    page.wait_for_selector(READY)
    page.drag_and_drop(card("KC"), ".pile")

    assert player.after(1)["view"]["top"] == "KC"


def test_the_score_sheet_shows_each_point_and_holds_back_the_next_deal(page, play):
    player = play("8D", melds=["group KS KH 2D"], has_drawn=True, totals=[100, 20])
    player.make("discard 8D")
    own, other = page.locator(".score-row").first, page.locator(".score-row").last
    expect(own.locator("small")).to_have_text(["10", "10", "10"])
    expect(own.locator(".score-total")).to_contain_text("100 + 30 =130")
    assert sorted(other.locator("small").all_inner_texts()) == ["5", "50"]
    expect(other.locator(".score-total")).to_contain_text("20 − 55 =−35")
    assert player.ask()["view"]["deal"] == 2
    assert player.hand() == []
    expect(page.locator(".prompt")).to_have_text("")
    player.press(".action-continue")

    expect(page.locator(".hand-card")).to_have_count(11)


def test_a_score_sheet_left_unread_comes_back_after_a_reload(page, play):
    player = play("8D", has_drawn=True)
    player.make("discard 8D")
    page.wait_for_selector(".score-sheet")
    page.reload()
    player.press(".action-continue")
    page.wait_for_function("() => localStorage['kibic.scoreRead']")
    page.reload()
    page.wait_for_selector(".hand-card")

    expect(page.locator(".score-sheet")).to_have_count(0)


def test_the_log_forgets_cards_that_are_buried(page, server):
    position = stacked("fortuna", ["KC 9D 4S", "QH 8C 3D"], "6D", stock="JS 5H 7C TD")
    player = sit(page, server.stage(position=position))
    for code in ("KC", "9D"):
        page.wait_for_selector(READY)
        player.make("draw")
        page.wait_for_selector(f"{READY} .action-discard")
        player.make(f"discard {code}")
        page.wait_for_selector(f"{READY} .action-draw")

    expect(page.locator('.move-log [aria-label="nine of diamonds"]')).to_have_count(1)
    expect(page.locator('.move-log [aria-label="king of clubs"]')).to_have_count(0)


def notice(page):
    return expect(page.locator(".board-notice"))


def test_a_selection_is_answered_with_no_network_and_laid_when_it_is_back(page, play):
    player = play("8H 9H 2C KC", melds=["run 5H 6H 7H"], has_drawn=True)
    page.evaluate("() => { window.online = fetch; window.fetch = () => Promise.reject(new TypeError()) }")
    player.select("8H", "2C", "9H")
    expect(page.locator(".action-meld[aria-disabled=false]")).to_have_text("Meld +30")
    expect(page.locator(".action-add[aria-disabled=false]")).to_have_text("Add +30")
    expect(page.locator(".meld.lit")).to_have_count(1)
    notice(page).to_be_empty()
    page.evaluate("() => { window.fetch = online }")
    player.press(".action-meld")
    player.press(".offers .choice")

    assert melds_of(player.after(0))[1] == "8H 9H 2C"


def test_one_undo_takes_back_a_whole_add_to_its_places_in_an_arranged_hand(page, play):
    player = play("4H 8H 9H TH KC QD", melds=["run 5H 6H 7H"], has_drawn=True)
    page.drag_and_drop(card("KC"), card("8H"))
    arranged = player.hand()
    player.select("4H", "8H", "9H", "TH")
    player.press(".action-add")
    expect(page.locator(f"{READY} .hand-card")).to_have_count(2)
    player.press(".tool-undo")

    expect(page.locator(".hand-card")).to_have_count(6)
    assert player.hand() == arranged


def test_each_refused_drop_is_told_its_own_reason_and_a_new_meld_is_laid_among_the_old(page, server):
    melds = [["run QH KH AH"], ["run 5H 6H 7H"]]
    position = stacked("fortuna", ["9H 8H 6S 6H 4C 4D 4S", 4], "6D", stock="KD", melds=melds)
    player = sit(page, server.stage(position=position, people={0: "Guest", 1: "Other"}))
    page.wait_for_selector(READY)
    player.select("4C", "4D", "4S")
    page.drag_and_drop(card("4C"), ".own-area")
    notice(page).to_have_text("First draw a card or take the pile.")
    player.press(".action-take")
    notice(page).to_contain_text("The selected cards make no meld with the top card.")
    player.press(".action-draw")
    page.wait_for_selector(f"{READY} .action-meld b")
    page.drag_and_drop(card("4C"), ".own-area .meld")
    assert melds_of(player.after(1))[1] == "4C 4D 4S"
    page.wait_for_selector(f"{READY} .own-area .meld + .meld")
    page.drag_and_drop(card("8H"), ".others .meld")
    notice(page).to_have_text("You can add cards only to your own melds.")
    page.drag_and_drop(card("9H"), ".own-area .meld")
    notice(page).to_have_text("That card does not continue the run at that end.")
    player.select("8H", "6H")
    expect(page.locator(".prompt")).to_contain_text("A run goes up without a gap")


def test_a_hint_replaces_the_selection_shows_the_whole_turn_and_covers_nothing(page, server):
    position = stacked("fortuna", ["QS 3C 5D 6D 7D", 4], "KD", has_drawn=True, melds=[["run 5H 6H 7H"], []])
    player = sit(page, server.stage(position=position))
    plan = [
        {"text": "meld run 5D 6D 7D", "kind": "meld", "cards": ["5D", "6D", "7D"], "index": None},
        {"text": "discard 3C", "kind": "discard", "cards": ["3C"], "index": None},
    ]
    page.route("**/hint", lambda route: route.fulfill(json={"plan_data": plan, "reason": "A reason. " * 12}))
    page.wait_for_selector(READY)
    player.select("QS")
    player.press(".tool-hint")
    expect(page.locator(".board-notice .chip")).to_have_count(4)
    felt, words = (page.locator(part).bounding_box() for part in (".felt", ".board-notice"))
    assert felt["y"] + felt["height"] <= words["y"]
    player.press(".action-meld.hinted")

    assert melds_of(player.after(0))[1] == "5D 6D 7D"


@pytest.mark.parametrize(("width", "height"), [(375, 553), (667, 331)])
def test_a_long_hint_leaves_the_felt_its_room_and_can_be_read_whole(new_page, server, width, height):
    page = new_page(viewport={"width": width, "height": height})
    player = sit(page, server.stage(position=LAYOUTS["fortuna-hand-of-30"]))
    page.wait_for_selector(READY)
    plan = [{"text": "", "kind": "meld", "cards": player.hand()[n : n + 3], "index": None} for n in range(9)]
    page.route("**/hint", lambda route: route.fulfill(json={"plan_data": plan, "reason": "A reason. " * 12}))
    before = page.locator(".felt").bounding_box()["height"]
    player.press(".tool-hint")
    expect(page.locator(".whole-hint")).to_be_in_viewport()
    assert page.locator(".felt").bounding_box()["height"] >= before - 20
    assert page.locator(".status").evaluate("box => box.scrollHeight - box.clientHeight") <= 4
    player.press(".whole-hint")
    expect(page.locator("dialog .chip")).to_have_count(27)
    expect(page.locator("dialog")).to_contain_text("A reason.")


def test_the_score_sheet_leads_with_everyones_standing_and_shows_that_there_is_more(new_page, server):
    page = new_page(viewport={"width": 375, "height": 553})
    player = sit(page, server.stage(position=LAYOUTS["fortuna-score"]))
    page.wait_for_selector(READY)
    player.make("discard 8D")
    totals = page.locator(".sheet-standings b")
    expect(totals.last).to_be_in_viewport(ratio=1)
    numbers = [int(text.replace("−", "-")) for text in totals.all_inner_texts()]
    assert (len(numbers), numbers) == (4, sorted(numbers, reverse=True))
    expect(page.locator(".more-below")).to_be_visible()
    page.locator(".scroll-box").evaluate("box => box.scrollTo(0, box.scrollHeight)")
    expect(page.locator(".more-below")).to_be_hidden()
