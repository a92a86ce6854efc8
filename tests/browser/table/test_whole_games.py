import pytest
from playwright.sync_api import expect
from support.sitting import Tapper, Typist, sit

# The other tests tap every kind of move, and only these reach them all by keyboard.
PLAYERS = [Typist, pytest.param(Tapper, marks=pytest.mark.wide)]


@pytest.mark.parametrize("by", PLAYERS)
def test_makao_is_played_to_its_end(page, server, by):
    table = sit(page, server.stage("makao", players=2, seed=3), by=by).play_to_the_end()

    assert table["is_over"]
    verdict = "You win!" if table["view"]["winners"] == [0] else "Strudel wins."
    expect(page.locator(".result h2")).to_have_text(verdict)
    expect(page.get_by_role("link", name="Replay and review")).to_have_attribute(
        "href", f"/replay/{table['match']}"
    )


@pytest.mark.wide
@pytest.mark.parametrize("rules", [{"preset": "hungarian"}, {"preset": "mau_mau", "deals": 2}])
def test_makao_is_played_to_its_end_under_house_rules(page, server, rules):
    player = sit(page, server.stage("makao", players=3, seed=3, rules=rules, pace="instant"))

    assert player.play_to_the_end()["is_over"]
    assert player.sheets_read == rules.get("deals", 0)


@pytest.mark.parametrize("by", PLAYERS)
@pytest.mark.wide
def test_fortuna_is_played_to_its_end(page, server, by):
    player = sit(page, server.stage("fortuna", players=2, seed=3, rules={"deals": 1}), by=by)
    table = player.play_to_the_end()

    assert table["is_over"]
    assert player.sheets_read == 1
    totals = [str(total).replace("-", "−") for total in sorted(table["view"]["totals"], reverse=True)]
    expect(page.locator(".standings td:nth-of-type(2)")).to_have_text(totals)
