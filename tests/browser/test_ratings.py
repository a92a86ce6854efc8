"""Ratings on the pages: at the table, on the player's own page, and on the leaderboard."""

import pytest
from playwright.sync_api import expect
from support.chromium import assert_accessible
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
    expect(page.locator(".rating-graph figcaption")).to_contain_text(f"from 2600 to {rating}")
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
