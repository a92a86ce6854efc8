from support.terminal import run_kibic

from kibic.cli.house_rules import read_game, read_rules


def test_a_game_is_read_in_any_case_with_or_without_its_accent():
    assert {read_game(name) for name in ("makao", "Makaó", "MAKAO\u0301")} == {"makao"}


def test_one_is_a_yes_for_a_flag_and_a_number_otherwise():
    rules = read_rules("fortuna", ["Take-To-Add=1", "repeat_suits = 0", "deals=1"])
    assert repr(rules) == "{'take_to_add': True, 'repeat_suits': False, 'deals': 1}"


def test_a_record_never_overwrites_a_file(tmp_path):
    kept = tmp_path / "kept.txt"
    kept.write_text("precious")
    status, _, errors = run_kibic("play", "makao", "--record", kept)
    assert (status, kept.read_text()) == (2, "precious")
    assert "exists" in errors
