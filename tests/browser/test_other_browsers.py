"""Both games, from the deal to the result, in Firefox and WebKit."""

import pytest
from support.other_browsers import OTHER_BROWSERS, SeleniumTapper

pytestmark = pytest.mark.wide

# Whether each icon on show has anything in it, which it has not if the sprite is blocked.
ICONS = (
    "icons => icons.filter((icon) => icon.getClientRects().length).map((icon) => icon.getBBox().width > 0)"
)


@pytest.mark.parametrize("name", OTHER_BROWSERS)
def test_both_games_are_played_to_the_end(name, server, tmp_path):
    for game, rules in (("makao", {}), ("fortuna", {"deals": 1})):
        # A new browser each time, or a late answer could renew the last game's cookie over this one's.
        with OTHER_BROWSERS[name]() as driver:
            driver.set_window_size(500, 860)
            player = SeleniumTapper(driver, server, server.stage(game, rules=rules, pace="fast"))
            player.page.wait_for_selector(".hand-card use")
            driver.save_screenshot(tmp_path / f"{game}.png")
            assert player.play_to_the_end()["is_over"]
            assert set(player.page.eval_on_selector_all(".icon", ICONS)) == {True}
            assert not player.page.is_visible(".start-trouble")
            assert driver.execute_script("return errors") == []
