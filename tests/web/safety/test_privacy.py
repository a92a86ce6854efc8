import re

import pytest
from support.clocked_server import ClockedServer
from support.people import Person
from support.players import http

from kibic.storage.players.inventory import BELONGINGS

# The entry of the page that tells of each table in which a player's key stands.
TOLD_UNDER = {
    "player": ["preferences", "merges", "revocations"],
    "devices": ["devices", "player_secrets"],
    "tables": ["visits", "sitters", "bookings"],
    "games": ["match_seats", "former_players"],
    "progress": ["ratings", "rated_seats", "daily_tries", "daily_names", "puzzle_results"],
    "alerts": ["push_subscriptions"],
    "pads": ["scorepads", "spare_pads"],
    "uploads": ["uploads"],
    "blocks": ["blocks"],
    "reports": ["reports", "bans"],
}


def entries(page):
    return dict(re.findall(r'<div id="(\w+)">(.*?)</div>', page, re.DOTALL))


def test_the_page_tells_of_everything_that_is_stored_for_a_player(server):
    shown = entries(http.get(f"{server.url}/privacy").text)
    told = {table for entry, tables in TOLD_UNDER.items() if entry in shown for table in tables}
    assert {belonging.column.table.name for belonging in BELONGINGS} - told == set()


@pytest.mark.parametrize(
    ("contact", "keep_days", "shown", "tables"),
    [
        ("a@example.org", 0.5, '<a href="mailto:a@example.org">', "1 day after"),
        ("javascript:<b>", 0, "<p><bdi>javascript:&lt;b&gt;</bdi></p>", "no time limit"),
        pytest.param(
            "https://example.org/", 7, 'href="https://example.org/"', "7 days", marks=pytest.mark.wide
        ),
        pytest.param("", 90, "left no contact", "90 days", marks=pytest.mark.wide),
    ],
)
def test_the_page_follows_the_operators_settings(tmp_path, contact, keep_days, shown, tables):
    with ClockedServer(f"sqlite:///{tmp_path}/kibic.db", contact=contact, keep_days=keep_days) as site:
        page = http.get(f"{site.url}/privacy").text
    assert shown in page
    assert tables in entries(page)["tables"]


def test_a_reporters_download_has_nothing_said_before_they_came(server):
    anna = Person(server, "Anna").hosts()
    anna.do("chat", text="the key is under the mat")
    anna.do("settings", listed=True)
    bela = Person(server, "Bela").joins(anna)
    bela.reports(anna.member).raise_for_status()
    download = bela.ask("GET", "/api/me/data")
    assert [report["name"] for report in download.json()["reports"]] == ["Anna"]
    assert "under the mat" not in download.text
