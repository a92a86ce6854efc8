"""Ratings on the pages: at the table, on the player's own page, and on the leaderboard."""

import pytest
from playwright.sync_api import expect
from support.chromium import PHONE, assert_accessible
from support.rated import Person, RatedTable
from support.sitting import READY

from kibic.ratings.model import Rating
from kibic.web.callers import COOKIE

pytestmark = pytest.mark.wide


def visit(page, person, path):
    page.context.add_cookies([{"name": COOKIE, "value": person.secret, "url": person.server.url + "/"}])
    page.goto(person.server.url + path)


def test_a_win_shows_in_the_result_the_graph_and_the_leaderboard(page, server):
    winner, loser = Person(server, "<i>Winner").has_earned(Rating(2600, 60)), Person(server, "<b>Loser")
    table = RatedTable([winner, loser]).play(-1)
    visit(page, winner, f"/t/{table.id}")
    page.wait_for_selector(".board .seat")
    table.play()
    rating = str(winner.rating()["rating"])
    expect(page.locator(".result .rating-note")).to_contain_text(f"Your rating: {rating} (+")

    page.goto(f"{server.url}/me")
    expect(page.locator(".rating-graph figcaption")).to_have_text(
        f"Your last match took your rating from 2600 to {rating}."
    )
    expect(page.locator(".rating-graph .days span:not(:empty)")).to_have_count(1)
    expect(page.get_by_role("row", name="<b>Loser").get_by_role("cell")).to_have_text("1 : 0")
    expect(page.locator(".rating-graph polyline")).to_have_css("fill", "none")
    assert_accessible(page)

    page.get_by_role("link", name="Leaderboard").click()
    expect(page.get_by_role("rowheader", name="Expert")).to_be_visible()
    expect(page.get_by_role("rowheader", name="<i>Winner")).to_have_count(0)
    page.get_by_text("Show me on the leaderboard").click()
    expect(page.locator("tr[aria-current]")).to_contain_text("<i>Winner")
    assert_accessible(page)


def test_a_settled_player_is_told_what_a_hint_costs(page, server):
    asker = Person(server).has_earned(Rating(1500, 60))
    table = RatedTable([asker, Person(server)], hints=True)
    visit(page, asker, f"/t/{table.id}")
    page.wait_for_selector(READY)
    expect(page.locator(".rating-note")).to_have_text("This match counts for your rating.")
    page.get_by_role("button", name="Hint").click()
    expect(page.get_by_text("This match will then not be rated.")).to_be_visible()
    assert table.stakes()[0] == ("rated", None)
    page.get_by_role("button", name="Show the hint").click()
    expect(page.locator(".rating-note")).to_contain_text("because you asked for a hint")


@pytest.mark.parametrize(("way", "is_alone"), [("Leave the table", False), ("Give up", True)])
def test_whoever_is_about_to_leave_is_told_that_the_match_is_rated(page, server, way, is_alone):
    leaver = Person(server)
    table = leaver.host(start=True).table if is_alone else RatedTable([leaver, Person(server)]).id
    visit(page, leaver, f"/t/{table}")
    page.get_by_role("button", name="Menu").click()
    expect(page.locator("dialog .rating-note")).to_have_text("This match counts for your rating.")
    page.get_by_role("button", name=way).click()
    expect(page.get_by_role("dialog", name=way)).to_contain_text(
        "as lost. This match counts for your rating."
    )


def test_a_hint_and_the_clock_both_fit_on_a_phone(page, server):
    asker = Person(server)
    table = RatedTable([asker, Person(server)], hints=True, clock=60)
    page.set_viewport_size(PHONE)
    visit(page, asker, f"/t/{table.id}")
    page.wait_for_selector(READY)
    page.get_by_role("button", name="Hint").click()
    for part in (".board-notice", ".status .clock"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
