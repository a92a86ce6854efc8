import pytest
from playwright.sync_api import expect
from support.sitting import READY, card, sit
from support.stacking import stacked


@pytest.fixture
def play(page, server):
    """Sits the visitor at seat 0. Seat 1 is a person who never comes, so nothing moves unasked."""

    def sit_down(hand, pile="7S", **fields):
        position = stacked("makao", [hand, 5], pile, **fields)
        player = sit(page, server.stage(position=position, people={0: "Guest", 1: "Other"}))
        page.wait_for_selector(READY)
        return player

    return sit_down


def stop_time(page):
    page.clock.install(time=0)
    page.clock.pause_at(60)


def test_a_call_before_the_card_counts_even_when_tapped_twice(page, play):
    player = play("7H 9C")
    player.press(".action-call")
    player.press(".action-call")
    player.select("7H")

    assert player.after(0)["view"]["hand"] == ["9C"]
    expect(page.locator(".seat.own .tag")).to_have_text("Makaó!")
    page.reload()
    expect(page.locator(".seat.own .tag")).to_have_text("Makaó!")


def test_a_call_just_within_two_seconds_after_the_card_counts(page, play):
    player = play("7H 9C")
    stop_time(page)
    player.select("7H")
    page.clock.run_for(1950)
    assert player.ask()["revision"] == 0
    expect(page.locator(".pile .card")).to_have_attribute("data-card", "7H")
    expect(page.locator(".tag-call")).to_have_count(0)
    player.press(".action-call")

    assert player.after(0)["view"]["hand"] == ["9C"]


def test_after_two_seconds_the_call_is_forgotten(page, play):
    player = play("7H 9C")
    stop_time(page)
    player.select("7H")
    page.clock.run_for(2050)

    assert len(player.after(0)["view"]["hand"]) == 6
    expect(page.locator(".latest-move")).to_have_text(
        "You did not call “Makaó!”, so you draw 5 cards. You also miss your next turn."
    )
    expect(page.locator(".hand-card.new")).to_have_count(5)


def test_the_suit_picker_can_be_cancelled_and_its_time_is_not_counted(page, play):
    player = play("AS 9C")
    stop_time(page)
    player.select("AS")
    page.keyboard.press("Escape")
    expect(page.locator(".suit-picker")).to_have_count(0)
    page.clock.run_for(1000)
    player.select("AS")
    page.clock.run_for(4000)
    player.press('.choice:has([data-suit="C"])')
    page.wait_for_selector(".action-call.counting")
    page.clock.run_for(1900)
    page.keyboard.press("m")

    view = player.after(0)["view"]
    assert (view["hand"], view["suit"]) == (["9C"], "C")


def test_a_reload_within_the_two_seconds_does_not_take_the_card_back(page, play):
    player = play("7H 9C")
    stop_time(page)
    player.select("7H")
    page.wait_for_selector(".action-call.counting")
    page.reload()
    page.clock.resume()

    assert len(player.after(0)["view"]["hand"]) == 6


def test_the_suit_picker_leaves_the_hand_in_sight_and_heeds_the_call_key(page, play):
    page.set_viewport_size({"width": 375, "height": 553})
    player = play("AS 9C")
    player.select("AS")
    picker = page.locator(".suit-picker").bounding_box()
    assert picker["y"] + picker["height"] <= page.locator(".action-call").bounding_box()["y"]
    page.keyboard.press("m")
    expect(page.locator(".action-call")).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Enter")

    assert player.after(0)["view"]["hand"] == ["9C"]


def test_a_card_can_be_made_to_wait_for_a_second_tap(page, play):
    page.add_init_script("localStorage['kibic.settings'] = '{\"confirmCard\": true}'")
    player = play("7H 9C 4D")
    expect(page.locator(".action-call.due")).to_have_count(0)
    player.select("7H")
    expect(page.locator(".prompt")).to_have_text("Tap the card again to play it.")
    assert player.ask()["revision"] == 0
    player.press(card("7H"))

    assert player.after(0)["view"]["top"] == "7H"
    expect(page.locator(".action-call.due")).to_have_count(1)


def test_being_pulled_back_in_is_announced(page, server):
    position = stacked("makao", ["7H", "2H 4C 5C"], "7S")
    sit(page, server.stage(position=position)).select("7H")

    expect(page.locator(".move-log")).to_contain_text("A penalty reaches you: you are back in the game.")


def test_the_result_gives_places_and_explains_a_second_empty_hand(page, server):
    position = stacked("makao", ["9H 4C 5C", "", ""], "7H")
    sit(page, server.stage(position=position, people={0: "Guest", 1: "First", 2: "Second"})).select("9H")

    expect(page.locator(".standings tbody td:first-child:not([colspan])")).to_have_text(["1.", "2.", "2."])
    expect(page.locator(".standings .note")).to_contain_text("The game ended first for: Second.")


def test_call_for_me(page, play):
    page.add_init_script("localStorage['kibic.settings'] = '{\"callForMe\": true}'")
    player = play("7H 9C")
    player.select("7H")

    assert player.after(0)["view"]["hand"] == ["9C"]


def test_fitting_cards_stand_out_and_a_refused_one_says_why(page, play):
    player = play("2H 3S 3D KS", pile="2S", penalty=4)
    expect(page.locator(".prompt")).to_have_text("Answer with a two or the three of spades, or draw 4.")
    assert {fit.get_attribute("data-card") for fit in page.locator(".fits").all()} == {"2H", "3S"}
    player.select("3D")

    expect(page.locator(".board-notice")).to_contain_text("same suit")
    expect(page.locator(".board [role=log]")).to_contain_text("same suit")
    assert player.ask()["revision"] == 0


def test_a_double_tap_on_draw_does_not_also_pass(page, play):
    player = play("4C 5D 9C", stock="7D")
    page.dblclick(".action-draw", delay=60)

    expect(page.locator(".prompt")).to_have_text("The new card fits: play it or pass.")
    assert player.ask()["revision"] == 1


def test_a_pass_that_is_the_only_choice_is_sent_by_the_page(play):
    player = play("4C 5D 9C", stock="KD")
    player.press(".stock")

    assert player.after(1)["to_move"] == 1


def test_cards_are_dragged_to_arrange_and_to_play_and_the_order_outlives_a_reload(page, play):
    player = play("9S 7H 4C KD")
    page.drag_and_drop(card("KD"), card("9S"))
    assert player.hand() == ["KD", "9S", "7H", "4C"]
    page.drag_and_drop(card("7H"), ".pile")
    assert player.after(0)["view"]["top"] == "7H"
    page.reload()
    page.wait_for_selector(".hand-card")

    assert player.hand() == ["KD", "9S", "4C"]


def test_the_hand_is_sorted_or_arranged_by_taps_or_keys(page, play):
    player = play("9S 7H 4C KD")
    player.press(".tool-sort")
    player.press("text=By rank")
    expect(page.locator(".hand-card").first).to_have_attribute("data-card", "4C")
    player.press(".tool-sort")
    player.press("text=Arrange by hand")
    player.select("7H", "KD")
    player.press(".action-done")
    assert player.hand() == ["4C", "9S", "KD", "7H"]
    page.focus(card("4C"))
    page.keyboard.press("Shift+ArrowRight")

    assert player.hand() == ["9S", "4C", "KD", "7H"]
    assert player.ask()["revision"] == 0


def test_seats_run_counter_clockwise(page, server):
    sit(page, server.stage("makao", players=4, people={0: "Other", 2: "Guest"}), seat=2)
    own, right, far, left = (page.locator(f'[data-seat="{seat}"]').bounding_box() for seat in (2, 3, 0, 1))

    assert left["x"] < far["x"] < right["x"]
    assert far["y"] < right["y"] < own["y"]


def test_cards_travel_unless_motion_is_reduced(new_page, server):
    def flights(page):
        position = stacked("makao", ["7H 9C 4D", "8H 4C 5C"], "7S")
        player = sit(page, server.stage(position=position))
        page.evaluate(
            """() => {
                window.flown = [];
                const note = (node) => node.matches(".flying") && flown.push(node.firstChild.dataset.card);
                new MutationObserver((changes) => changes.forEach((one) => one.addedNodes.forEach(note)))
                    .observe(document.body, { childList: true });
            }"""
        )
        player.select("7H")
        page.wait_for_selector(f'{READY} .pile [data-card="8H"]')
        return page.evaluate("flown")

    assert flights(new_page(reduced_motion="no-preference")) == ["7H", "8H"]
    assert flights(new_page()) == []


def test_settings_mute_the_sounds_and_set_the_bots_pace(page, play):
    page.add_init_script("window.tones = 0; OscillatorNode.prototype.stop = () => tones++")
    player = play("7H 9C 4D")
    player.press(".prompt")

    def refusal_sounds():
        before = page.evaluate("tones")
        player.select("9C")
        page.wait_for_selector(f"{READY} .board-notice")
        return page.evaluate("tones") > before

    # The first taps only wake the audio.
    assert any(refusal_sounds() for _ in range(10))
    player.press(".tool-menu")
    player.press("dialog >> text=Settings")
    page.get_by_label("Sounds").uncheck()
    with page.expect_response("**/settings"):
        page.get_by_label("Slow").check()
    page.keyboard.press("Escape")

    assert not refusal_sounds()
    assert player.ask()["options"]["pace"] == "slow"
