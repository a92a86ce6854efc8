"""The deal of the day, from the home page to its results."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import select
from support.chromium import assert_accessible
from support.clocked_server import ClockedServer
from support.daily import Visitor, finish, plant
from support.players import Player, query

from kibic.storage.daily.schema import daily_tries


@pytest.mark.wide
def test_a_try_leads_to_its_results(page, tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        plant(server, "fortuna")
        rival = Visitor(server)
        rival.give_up("fortuna", name="<b>Bela</b>")
        rival.post("/api/me/daily-name", shown=True)

        page.goto(server.url)
        page.get_by_role("link", name="The deal of the day").click()
        expect(page.get_by_text("it is never rated")).to_be_visible()
        page.locator("#fortuna").get_by_role("button", name="Play now").click()
        page.wait_for_url("**/t/*")
        expect(page.get_by_role("button", name="Menu")).to_be_visible()
        expect(page.get_by_role("button", name="Hint")).to_be_hidden()

        seat = page.request.post(f"{server.url}/api/daily/fortuna", headers={"Origin": server.url}).json()
        player = Player(server, seat["id"], seat["token"])
        player.do("settings", pace="instant")
        finish(player, "random")
        page.goto(f"{server.url}/daily")
        expect(page.get_by_text("Place 1 of 2").first).to_be_visible()
        expect(page.get_by_role("rowheader", name="<b>Bela</b>")).to_be_visible()
        expect(page.get_by_role("heading", name="Where you and the master parted")).to_be_visible()
        assert_accessible(page)
        page.close()


def test_a_newcomers_double_tap_makes_one_player_and_one_try(page, tmp_path):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db") as server:
        plant(server, "makao")
        page.goto(f"{server.url}/daily")
        button = page.locator("#makao").get_by_role("button", name="Play now")
        button.evaluate("button => { button.click(); button.click(); }")
        expect(page.get_by_role("button", name="Menu")).to_be_visible()
        assert len(query(server.db, select(daily_tries))) == 1
        page.close()
