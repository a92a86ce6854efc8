"""`kibic play` as a process."""

import re
import signal

import pytest
from support.terminal import Running, run_kibic
from typer.testing import CliRunner

import kibic
from kibic.cli import build_app


def test_a_piped_game_is_plain_text_and_its_record_reads_back(tmp_path):
    record = tmp_path / "game.txt"
    status, output, errors = run_kibic(
        "play",
        "Fortuna",
        "--seed",
        3,
        "--rule",
        "deals=1",
        "--record",
        record,
        typed="\ufeff1\r\n\r\n" + "1\n" * 500,
    )
    game = kibic.from_record(record.read_text(encoding="utf-8"))
    assert (status, errors, game.is_over) == (0, "", True)
    assert re.findall(r"in this deal, total: (-?\d+)", output) == list(map(str, game.position()["totals"]))
    assert "\x1b" not in output
    assert "not a move" not in output


def test_rubbish_and_the_end_of_input_leave_cleanly_in_any_encoding():
    typed = b"\xff\xfe\x00\n" + b"x" * 20_000 + b"\nhelp"
    status, output, errors = run_kibic("play", "makao", "--seed", 1, typed=typed, PYTHONIOENCODING="ascii")
    assert (status, errors) == (0, "")
    assert output.count("That is not a move") == 2
    assert re.search(r"Your hand +(\w+[CDHS] ?){5}\n", output)
    assert "leave the game" in output


@pytest.mark.parametrize(("no_color", "leave"), [("", "ctrl-c"), ("1", "ctrl-d")])
def test_on_a_terminal(no_color, leave):
    with Running(
        "play", "makao", "--seed", 1, terminal=True, NO_COLOR=no_color, LC_ALL="hu_HU.UTF-8"
    ) as play:
        play.expect("A lapjaid")
        play.type("súgó\n")
        play.expect("kilépés a játékból")
        if leave == "ctrl-c":
            play.process.send_signal(signal.SIGINT)
        else:
            play.type("\x04")
        assert play.finish() == 0
        assert "Traceback" not in play.output
        assert ("\x1b[" in play.output) == (not no_color)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["poker"], "makao, fortuna"),
        (["fortuna", "--players", 6], "from 2 to 5"),
        (["makao", "--rule", "jokers"], "wild_aces"),
        (["makao", "--level", "grand"], "beginner"),
    ],
)
def test_bad_arguments_name_the_choices(arguments, words):
    result = CliRunner().invoke(build_app(), ["play", *map(str, arguments)], env={"COLUMNS": "300"})
    assert result.exit_code == 2
    assert words in " ".join(result.output.replace("│", " ").split())
