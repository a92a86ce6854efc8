"""Records of format 1 as they were first written. They must open for ever: never regenerate them."""

import json
from pathlib import Path

import pytest

import kibic
from kibic import records

FOLDER = Path(__file__).with_name("v1")
ENDINGS = json.loads((FOLDER / "endings.json").read_text())
WRITTEN = sorted(ENDINGS.keys() - {"typed"})


@pytest.mark.parametrize("name", ENDINGS)
def test_opens_to_the_same_ending(name):
    game = kibic.from_record((FOLDER / f"{name}.kibic").read_bytes())
    assert {"moves": len(game.moves), "winners": game.winners, "position": game.position()} == ENDINGS[name]


@pytest.mark.parametrize("name", WRITTEN)
def test_is_still_written_the_same_and_verifies(name):
    path = FOLDER / f"{name}.kibic"
    record = records.load_record(path)
    assert records.record_text(record) == path.read_text(encoding="utf-8")
    assert records.verify(record).confirmed


def test_the_typed_record_means_what_it_says():
    record = records.load_record(FOLDER / "typed.kibic")
    game = record.game_after(5)
    assert record.names == {0: "Nagyi", 1: "Унук"}
    assert game.rules["wild_aces"]
    assert game.position()["hands"] == ["5C 6C AS", "AC 9C KD"]
    assert game.position()["pile"] == "2H TH 7H"
