import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from support.finished import blundered_game
from typer.testing import CliRunner

import kibic
from kibic.cli import build_app

GOLDEN = Path(__file__).parents[1] / "records" / "v1"
MAKAO = GOLDEN / "makao.kibic"


def run(*arguments, text=None):
    return CliRunner().invoke(build_app(), [*map(str, arguments)], input=text, env={"LC_ALL": "C"})


def test_replay_tells_the_whole_game():
    lines = [" ".join(line.split()) for line in run("replay", MAKAO).stdout.splitlines()]
    assert {"Bot: AC 6C 7C 8C AD", "1. You play 2C", "2. Bot draw (3S 4C)", "Winner: You"} <= set(lines)


def test_replay_from_a_seat_shows_only_what_it_saw():
    said = run("replay", MAKAO, "--seat", 0, "--move", 3).stdout
    assert "Bot: 7 cards" in said
    assert "draw (6D)" in said
    assert not any(card in said for card in ("AC", "AD", "4C"))


def test_replay_scores_each_deal():
    game = kibic.from_record((GOLDEN / "fortuna.kibic").read_bytes())
    said = run("replay", GOLDEN / "fortuna.kibic").stdout
    assert "Deal 2" in said
    assert all(f"total {total}\n" in said for total in game.position()["totals"])


def test_review_in_words_and_as_json():
    text = blundered_game().record()
    said = run("review", "-", "--effort", 0.01, "--language", "hu", text=text).stdout
    assert "Jobb: play 2H" in said
    assert "elfogytak a lapjai" in said
    found = json.loads(run("review", "-", "--effort", 0.01, "--json", text=text).stdout)
    assert found["mistakes"][0]["better"] == ["play 2H"]


def test_verify_passes_fails_and_states_its_limits():
    good = run("verify", MAKAO)
    assert good.exit_code == 0
    assert "does not prove" in " ".join(good.stdout.split())
    assert run("verify", MAKAO, "--hash", kibic.seed_hash(1)).exit_code == 1
    forged = run("verify", "-", text=MAKAO.read_text().replace('Upcard "7C"', 'Upcard "8C"'))
    assert forged.exit_code == 1
    assert "Deal 1: the cards on line 11 are not" in forged.stdout


@pytest.mark.parametrize("command", ["replay", "review", "verify"])
def test_a_bad_file_gives_one_line(command, tmp_path):
    bad = tmp_path / "bad.kibic"
    bad.write_text(MAKAO.read_text().replace("play 2C", "play 2D"))
    for path, cause in [
        (bad, "Line 14: “play 2D” cannot be"),
        (tmp_path / "none", "No such file"),
        (tmp_path, ""),
    ]:
        result = run(command, path)
        assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (2, "", 1)
        assert result.stderr.startswith(f"{path}: {cause}")


@pytest.mark.parametrize("option", [["--seat", "2"], ["--language", "xx"]])
def test_a_bad_option_is_refused(option):
    assert run("replay", MAKAO, *option).exit_code == 2


def test_an_ascii_terminal_gets_what_it_can_show():
    command = [sys.executable, "-m", "kibic", "replay", GOLDEN / "typed.kibic"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"Nagyi play TH makao" in done.stdout
