"""A game is registered once, and its other parts are found by its name. This names any that is missing."""

from importlib.util import find_spec
from pathlib import Path

import pytest

import kibic
from kibic.games.catalogue import part

PACKAGE = Path(kibic.__file__).parent
MODULES = {
    "kibic.bots": "BOTS",
    "kibic.coach": "COACH",
    "kibic.observations": "LAYOUT",
    "kibic.terminal.games": "BOARD",
    "kibic.web.pages.games": "PRESENTATION",
}
FILES = (
    "games/{}/wire.py",
    "games/{}/facts.py",
    "web/static/js/board/{}/screen.js",
    "web/static/js/board/{}/words.js",
    "web/static/css/board-{}.css",
    "web/templates/rules/{}.html",
)


def missing_parts(game):
    modules = [
        f"{name} in {package}.{game}"
        for package, name in MODULES.items()
        if not (find_spec(f"{package}.{game}") and hasattr(part(package, game), name))
    ]
    return modules + [file.format(game) for file in FILES if not (PACKAGE / file.format(game)).exists()]


@pytest.mark.parametrize("game", kibic.GAMES)
def test_a_game_has_every_part(game):
    assert missing_parts(game) == []


def test_a_new_game_is_told_all_that_it_lacks():
    missing = missing_parts("snapszer")
    assert len(missing) == len(MODULES) + len(FILES)
    assert "COACH in kibic.coach.snapszer" in missing
