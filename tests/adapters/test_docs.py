"""docs/adapters.md is true: its code runs, and its tables are the layouts."""

import re

import pytest
from support.terminal import ROOT

from kibic.adapters.pettingzoo import env

PAGE = (ROOT / "docs/adapters.md").read_text(encoding="utf-8")


def rows(heading):
    table = PAGE.split(f"\n| {heading} |")[1].split("\n\n")[0]
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]


@pytest.mark.parametrize(
    "code", re.findall(r"```python\n(.*?)```", PAGE, re.S), ids=["loop", "bots", "ismcts"]
)
def test_the_code_plays_a_game_to_its_end(code):
    names = {}
    exec(code, names)
    assert names["state"].is_terminal() if "state" in names else names["table"].game.is_over


@pytest.mark.parametrize(("name", "heading"), [("makao", "Then in Makaó"), ("fortuna", "Then in Fortuna")])
def test_the_observation_tables(name, heading):
    told = [
        (part, int(size[:-1] or 1) * 3 if size.endswith("n") else int(size))
        for part, size, _ in rows("Both games") + rows(heading)
    ]
    assert told == [(part, at.stop - at.start) for part, at in env(name, 3).observation_parts.items()]


def test_the_table_of_version_1():
    told = rows("Both games") + rows("Then in Makaó") + rows("Then in version 1")
    sizes = [(part, int(size[:-1] or 1) * 3 if size.endswith("n") else int(size)) for part, size, _ in told]
    assert sizes == [(part, at.stop - at.start) for part, at in env("makao_v1", 3).observation_parts.items()]


def test_the_action_tables():
    def ends(name, heading):
        names = env(name).action_names
        return [names[int(number)] for numbers, _ in rows(heading) for number in re.findall(r"\d+", numbers)]

    assert ends("makao", "Makaó") == [
        "draw",
        "pass",
        "play AC C",
        "play KS",
        "play AC C makao",
        "play KS makao",
    ]
    assert ends("fortuna", "Fortuna") == [
        "draw",
        *("discard AC", "discard KS"),
        *("meld run AC 2 2", "meld run QS KS AS"),
        *("meld group AC AC AD", "meld group KS 2 2"),
        *("add 0 C", "add 33 2 high"),
        *("take run AC 2 2", "take add 33 2 high"),
    ]
