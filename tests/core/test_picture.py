import re

from support.stacking import stacked

import kibic

POSITION = stacked("fortuna", ["QS TH", "4C"], "9D", melds=[[], ["run 5H 2C 7H"]])


def faces(shown):
    return re.findall(r'title="(\w\w)"', shown._repr_html_())


def test_a_game_shows_every_hand():
    assert faces(kibic.from_position(POSITION)) == ["9D", "TH", "QS", "4C", "5H", "2C", "7H"]


def test_a_view_shows_only_what_its_seat_sees():
    game = kibic.from_position(POSITION)
    assert faces(game.view(1)) == ["9D", "4C", "5H", "2C", "7H"]
    assert faces(game.view(None)) == ["9D", "5H", "2C", "7H"]


def test_what_is_pending_is_noted():
    game = kibic.from_position(stacked("makao", [2, 2], "3S", penalty=3))
    assert "penalty: 3" in game._repr_html_()
