from dataclasses import replace

import pytest
from support.terminal import run_kibic

import kibic
from kibic.cli.house_rules import read_game, read_rules
from kibic.core.options import Choice, Text


def test_a_game_is_read_in_any_case_with_or_without_its_accent():
    assert {read_game(name) for name in ("makao", "Makaó", "MAKAO\u0301")} == {"makao"}


def test_one_is_a_yes_for_a_flag_and_a_number_otherwise():
    rules = read_rules("fortuna", ["Take-To-Add=1", "repeat_suits = 0", "deals=1"])
    assert repr([rules[name] for name in ("take_to_add", "repeat_suits", "deals")]) == "[True, False, 1]"


def test_a_rule_can_be_a_choice_or_text(monkeypatch):
    fortuna = kibic.GAMES["fortuna"]
    added = (
        Choice(name="backs", default="red", words="Backs", choices={"red": "Red", "blue": "Blue"}),
        Text(name="marks", default="", words="Marks", high=20, tidy=str.upper),
    )
    monkeypatch.setitem(kibic.GAMES, "fortuna", replace(fortuna, options=fortuna.options + added))
    rules = read_rules("fortuna", ["Backs=Blue", "marks=7:x,j:y"])
    assert (rules["backs"], rules["marks"]) == ("blue", "7:X,J:Y")
    with pytest.raises(ValueError, match="red, blue"):
        read_rules("fortuna", ["backs=green"])


def test_a_record_never_overwrites_a_file(tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("precious")
    status, _, errors = run_kibic("play", "makao", "--record", kept)
    assert (status, kept.read_text()) == (2, "precious")
    assert "exists" in errors
